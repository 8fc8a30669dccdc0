import characters.models.character
import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Ailment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('scar', 'scar'), ('affliction', 'affliction'), ('curse', 'curse'), ('disease', 'disease'), ('injury', 'injury'), ('deprivation', 'deprivation')], max_length=11)),
                ('name', models.CharField(max_length=100)),
                ('key', models.CharField(blank=True, max_length=30)),
                ('text', models.TextField(blank=True, max_length=4000)),
                ('detail', models.CharField(blank=True, max_length=200)),
                ('stat', models.CharField(choices=[('STR', 'STR'), ('CHA', 'CHA')], default='STR', max_length=3)),
                ('cured', models.BooleanField(default=False)),
                ('worsened', models.BooleanField(default=False)),
                ('deadly_since', models.PositiveBigIntegerField(blank=True, null=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Attempt',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('method', models.CharField(max_length=200)),
                ('account', models.CharField(max_length=200)),
                ('passed', models.BooleanField()),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('ailment', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='attempts', to='characters.ailment')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Call',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('stat', models.CharField(max_length=10)),
                ('target', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('reason', models.CharField(blank=True, max_length=200)),
                ('closed', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='calls', to='campaigns.campaign')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Character',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('xp_spent', models.PositiveIntegerField(default=0)),
                ('stats', models.JSONField()),
                ('base_hp', models.PositiveSmallIntegerField()),
                ('hp', models.PositiveSmallIntegerField()),
                ('overkill', models.BooleanField(default=False)),
                ('coins', models.PositiveBigIntegerField(default=0)),
                ('encumbered', models.BooleanField(default=False)),
                ('stowage', models.CharField(blank=True, max_length=200)),
                ('out', models.CharField(blank=True, max_length=20)),
                ('out_cause', models.CharField(blank=True, max_length=200)),
                ('status', models.CharField(choices=[('alive', 'Alive'), ('dead', 'Dead'), ('retired', 'Retired')], default='alive', max_length=7)),
                ('cause', models.CharField(blank=True, max_length=200, verbose_name='cause of death')),
                ('epitaph', models.CharField(blank=True, max_length=200)),
                ('ended', models.DateTimeField(blank=True, null=True)),
                ('portrait_seed', models.PositiveIntegerField(default=characters.models.character.new_portrait_seed)),
                ('portrait_digest', models.CharField(blank=True, max_length=16)),
                ('notes', models.TextField(blank=True, max_length=50000)),
                ('plan', models.JSONField(blank=True, null=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='characters', to='campaigns.campaign')),
                ('heir_of', models.OneToOneField(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='heir', to='characters.character')),
                ('seat', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='characters', to='campaigns.seat')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='CalledCheck',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('passed', models.BooleanField(blank=True, null=True)),
                ('result', models.CharField(blank=True, max_length=40)),
                ('call', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='checks', to='characters.call')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('roller', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.character')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.AddField(
            model_name='ailment',
            name='character',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='ailments', to='characters.character'),
        ),
        migrations.CreateModel(
            name='Combination',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=64)),
                ('words', models.TextField(max_length=4000)),
                ('effect', models.TextField(blank=True, max_length=4000)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='combinations', to='campaigns.campaign')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Draft',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('newcomer', models.JSONField()),
                ('lines', models.JSONField()),
                ('own_dice', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='drafts', to='campaigns.campaign')),
                ('seat', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='draft', to='campaigns.seat')),
            ],
        ),
        migrations.CreateModel(
            name='Fight',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100)),
                ('round', models.PositiveIntegerField(default=1)),
                ('initiative_target', models.PositiveSmallIntegerField(default=15)),
                ('over', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='fights', to='campaigns.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Foe',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200)),
                ('text', models.TextField(blank=True, max_length=4000)),
                ('hp', models.PositiveSmallIntegerField()),
                ('max_hp', models.PositiveSmallIntegerField()),
                ('armour', models.PositiveSmallIntegerField(default=0)),
                ('attacks', models.CharField(max_length=100)),
                ('ranged', models.BooleanField(default=False)),
                ('hardy', models.BooleanField(default=False)),
                ('boss', models.BooleanField(default=False)),
                ('magical', models.BooleanField(default=False)),
                ('out', models.CharField(blank=True, max_length=20)),
                ('overkill', models.BooleanField(default=False)),
                ('plan', models.JSONField(blank=True, null=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('fight', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='foes', to='characters.fight')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Portrait',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('picture', models.BinaryField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('character', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='portrait', to='characters.character')),
            ],
        ),
        migrations.CreateModel(
            name='Recipe',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=64)),
                ('ingredients', models.TextField(max_length=4000)),
                ('technique', models.CharField(max_length=100)),
                ('spell', models.CharField(blank=True, max_length=200)),
                ('spell_text', models.TextField(blank=True, max_length=4000)),
                ('shows', models.CharField(blank=True, choices=[('liquid', 'In the liquid itself'), ('drinker', 'In whoever drinks it'), ('unseen', 'Not visibly at all')], max_length=7)),
                ('revealed', models.BooleanField(default=False)),
                ('notes', models.TextField(blank=True, max_length=4000)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='recipes', to='campaigns.campaign')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Item',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('damage', models.PositiveSmallIntegerField(choices=[(0, 'None'), (4, 'd4'), (6, 'd6'), (8, 'd8'), (10, 'd10'), (12, 'd12')], default=0, verbose_name='damage die')),
                ('ranged', models.BooleanField(default=False)),
                ('armour', models.PositiveSmallIntegerField(default=0, help_text='1 is light and 2 is heavy. On a foe, the points that come off each blow.', validators=[django.core.validators.MaxValueValidator(9)])),
                ('shield', models.CharField(blank=True, choices=[('shield', 'Shield'), ('buckler', 'Buckler'), ('tower', 'Tower shield')], max_length=7)),
                ('metal', models.BooleanField(default=False, help_text='A metal shield can be repaired.')),
                ('uses', models.PositiveSmallIntegerField(blank=True, help_text='Empty if it never runs out.', null=True, validators=[django.core.validators.MaxValueValidator(999)])),
                ('supply', models.BooleanField(default=False, verbose_name='healing supply')),
                ('magical', models.BooleanField(default=False)),
                ('hat', models.BooleanField(default=False, verbose_name='notable hat')),
                ('bulk', models.CharField(blank=True, choices=[('small', 'Small supply'), ('trinket', 'Trinket')], max_length=7)),
                ('name', models.CharField(max_length=200)),
                ('text', models.TextField(blank=True, max_length=4000)),
                ('category', models.CharField(default='loot', max_length=20)),
                ('position', models.IntegerField(default=0)),
                ('quantity', models.PositiveSmallIntegerField(default=1)),
                ('full_uses', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('ready', models.BooleanField(default=False)),
                ('broken', models.BooleanField(default=False)),
                ('secret', models.TextField(blank=True, max_length=4000, verbose_name='true text')),
                ('taste', models.CharField(blank=True, max_length=200)),
                ('tasted_magical', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='items', to='campaigns.campaign')),
                ('character', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='items', to='characters.character')),
                ('combination', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='characters.combination')),
                ('recipe', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='characters.recipe')),
            ],
            options={
                'ordering': ['position', 'pk'],
            },
        ),
        migrations.CreateModel(
            name='Unfinished',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('action', models.CharField(max_length=60)),
                ('arguments', models.JSONField()),
                ('settings', models.JSONField()),
                ('answers', models.JSONField()),
                ('memory', models.JSONField()),
                ('holds', models.JSONField()),
                ('question', models.JSONField()),
                ('secret', models.BooleanField(default=False)),
                ('asks', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.seat')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='unfinished', to='campaigns.campaign')),
                ('seat', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.seat')),
            ],
            options={
                'verbose_name': 'unfinished action',
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Word',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200)),
                ('text', models.TextField(blank=True, max_length=4000)),
                ('etched', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='words', to='characters.character')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.AddConstraint(
            model_name='character',
            constraint=models.CheckConstraint(condition=models.Q(('base_hp__gte', 1)), name='base_hp_is_at_least_1'),
        ),
        migrations.AddConstraint(
            model_name='character',
            constraint=models.CheckConstraint(condition=models.Q(('status__in', ['alive', 'dead', 'retired'])), name='known_status'),
        ),
        migrations.AddConstraint(
            model_name='calledcheck',
            constraint=models.UniqueConstraint(fields=('call', 'roller'), name='called_once'),
        ),
        migrations.AddConstraint(
            model_name='combination',
            constraint=models.UniqueConstraint(fields=('campaign', 'key'), name='one_entry_a_combination'),
        ),
        migrations.AddConstraint(
            model_name='fight',
            constraint=models.UniqueConstraint(condition=models.Q(('over', False)), fields=('campaign',), name='one_fight_at_a_time'),
        ),
        migrations.AddConstraint(
            model_name='foe',
            constraint=models.CheckConstraint(condition=models.Q(('hp__lte', models.F('max_hp'))), name='foe_hp_within_max'),
        ),
        migrations.AddConstraint(
            model_name='recipe',
            constraint=models.UniqueConstraint(fields=('campaign', 'key'), name='one_spell_a_recipe'),
        ),
        migrations.AddConstraint(
            model_name='item',
            constraint=models.CheckConstraint(condition=models.Q(('quantity__gte', 1)), name='at_least_one_of_it'),
        ),
    ]
