import campaigns.models.seats
import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Campaign',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100)),
                ('edition', models.CharField(choices=[('2020', '2020: armour softens each blow; scars are rare, and lead to afflictions'), ('2019', '2019: armour adds HP; any blow to exactly 0 HP scars; wilder starting gear')], default='2020', max_length=4)),
                ('lighter_armour', models.BooleanField(default=False, help_text='Armour adds 1 or 2 HP, not 2 or 3.', verbose_name='Lighter armour')),
                ('excess_calls_death_roll', models.BooleanField(default=False, help_text='Damage past 0 HP calls for a death roll at once.', verbose_name='Deadlier blows')),
                ('any_second_scar', models.BooleanField(default=False, help_text='Any second scar brings an affliction, not only a repeated one.', verbose_name='Quicker afflictions')),
                ('growth', models.CharField(choices=[('first', 'With the first scar, and the first affliction'), ('once', 'Only once ever'), ('every', 'With every new scar or affliction')], default='first', max_length=5, verbose_name='Max HP grows')),
                ('encounter_in_six', models.PositiveSmallIntegerField(default=1, help_text='When catching breath somewhere dangerous.', validators=[django.core.validators.MaxValueValidator(6)], verbose_name='Chance of an encounter, in 6')),
                ('getting_better', models.BooleanField(default=True, help_text='Curses and diseases need a new method and a hard check.', verbose_name='Getting better')),
                ('deprivation', models.BooleanField(default=True, help_text='Going without stops healing, and can kill.', verbose_name='Deprivation')),
                ('enhanced_and_impaired', models.BooleanField(default=True, help_text="Circumstances make an attack's die a d12 or a d4.", verbose_name='Enhanced and Impaired')),
                ('encumbrance', models.CharField(choices=[('judgement', 'By judgement'), ('slots', 'By slots: 10 + STR'), ('major', 'By major items: 4 + STR')], default='judgement', max_length=9)),
                ('hats', models.BooleanField(default=False, help_text='A notable hat can be given up to save its wearer.', verbose_name='Oh Crap, My Hat!')),
                ('magic_words', models.BooleanField(default=False, help_text='Break magic down into words, and string them together.', verbose_name='Magic Words')),
                ('alchemy', models.BooleanField(default=False, help_text='Any odd ingredients make a potion with a secret spell.', verbose_name='Improvised alchemy')),
                ('d6_only', models.BooleanField(default=False, help_text='No other die is ever rolled.', verbose_name='D6-only')),
                ('more_stats', models.BooleanField(default=False, help_text='Eight stats, each −5, +0 or +5, replace the three.', verbose_name='More Stats')),
                ('house_rules', models.TextField(blank=True, help_text='Shown on the rules page. Markdown works.', max_length=50000)),
                ('clock', models.PositiveBigIntegerField(default=0)),
                ('coins', models.PositiveBigIntegerField(default=0, verbose_name='coins in the stash')),
                ('nights_played', models.PositiveIntegerField(default=0, editable=False)),
                ('claims_waiting', models.PositiveIntegerField(default=0, editable=False)),
                ('archived', models.BooleanField(default=False)),
                ('revision', models.PositiveBigIntegerField(default=0, editable=False)),
                ('founding_key', models.CharField(blank=True, editable=False, max_length=64)),
                ('created', models.DateTimeField(default=django.utils.timezone.now, editable=False)),
            ],
        ),
        migrations.CreateModel(
            name='GameNight',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('title', models.CharField(blank=True, max_length=100)),
                ('notes', models.TextField(blank=True, max_length=50000)),
                ('started', models.DateTimeField(default=django.utils.timezone.now)),
                ('ended', models.DateTimeField(blank=True, null=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='nights', to='campaigns.campaign')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Event',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('actor', models.CharField(blank=True, max_length=100)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('kind', models.CharField(max_length=12)),
                ('audience', models.CharField(default='everyone', max_length=12)),
                ('subject', models.TextField()),
                ('text', models.TextField(blank=True)),
                ('outcome', models.TextField(blank=True)),
                ('tone', models.CharField(blank=True, max_length=4)),
                ('badge', models.JSONField(blank=True, null=True)),
                ('lines', models.JSONField(blank=True, default=list)),
                ('facts', models.JSONField(blank=True, default=list)),
                ('own_dice', models.BooleanField(default=False)),
                ('revealed', models.BooleanField(default=False)),
                ('words', models.TextField(blank=True)),
                ('secret_words', models.TextField(blank=True)),
                ('changes', models.JSONField(blank=True, default=list)),
                ('schema', models.PositiveSmallIntegerField(default=0)),
                ('needs_gm', models.BooleanField(default=False)),
                ('undone', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='events', to='campaigns.campaign')),
                ('night', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='events', to='campaigns.gamenight')),
            ],
        ),
        migrations.AddField(
            model_name='campaign',
            name='night',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='campaigns.gamenight'),
        ),
        migrations.CreateModel(
            name='Mention',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('character', models.BigIntegerField()),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='mentions', to='campaigns.event')),
            ],
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100)),
                ('is_gm', models.BooleanField(default=False)),
                ('own_dice', models.BooleanField(default=False)),
                ('recap_read', models.PositiveIntegerField(default=0)),
                ('left', models.DateTimeField(blank=True, null=True)),
                ('removed', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='campaigns.campaign')),
                ('user', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='seats', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='JournalPage',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('readers', models.CharField(choices=[('shared', 'Everyone'), ('gm', 'GMs only'), ('private', 'Only me')], default='shared', max_length=7)),
                ('title', models.CharField(max_length=100)),
                ('text', models.TextField(blank=True, max_length=50000)),
                ('torn_out', models.BooleanField(default=False)),
                ('updated', models.DateTimeField(default=django.utils.timezone.now)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='journal', to='campaigns.campaign')),
                ('owner', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('seat', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.seat', verbose_name='author')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Invite',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('token', models.CharField(default=campaigns.models.seats.new_token, max_length=32, unique=True)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='invites', to='campaigns.campaign')),
                ('seat', models.OneToOneField(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='invite', to='campaigns.seat')),
            ],
        ),
        migrations.AddField(
            model_name='event',
            name='seat',
            field=models.ForeignKey(blank=True, db_index=False, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='events', to='campaigns.seat'),
        ),
        migrations.CreateModel(
            name='Deed',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('oath', 'Oath'), ('achievement', 'Achievement'), ('portrait', 'Portrait')], max_length=11)),
                ('text', models.CharField(max_length=200)),
                ('standing', models.CharField(choices=[('sworn', 'Sworn'), ('claimed', 'Claimed'), ('granted', 'Granted'), ('declined', 'Declined'), ('forsworn', 'Forsworn')], max_length=8)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='deeds', to='campaigns.campaign')),
                ('seat', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='deeds', to='campaigns.seat')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Attendance',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('night', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='attendances', to='campaigns.gamenight')),
                ('seat', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='attendances', to='campaigns.seat')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Submission',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=64)),
                ('revision', models.PositiveBigIntegerField()),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='XpEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('amount', models.IntegerField()),
                ('reason', models.CharField(blank=True, max_length=200)),
                ('spent', models.BooleanField(default=False)),
                ('struck', models.BooleanField(default=False)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='ledger', to='campaigns.campaign')),
                ('seat', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='ledger', to='campaigns.seat')),
            ],
        ),
        migrations.AddConstraint(
            model_name='gamenight',
            constraint=models.UniqueConstraint(fields=('campaign', 'number'), name='nights_are_numbered'),
        ),
        migrations.AddConstraint(
            model_name='campaign',
            constraint=models.CheckConstraint(condition=models.Q(('edition__in', ['2019', '2020'])), name='known_edition'),
        ),
        migrations.AddConstraint(
            model_name='campaign',
            constraint=models.CheckConstraint(condition=models.Q(('encounter_in_six__lte', 6)), name='encounter_within_six'),
        ),
        migrations.AddConstraint(
            model_name='campaign',
            constraint=models.UniqueConstraint(condition=models.Q(('founding_key', ''), _negated=True), fields=('founding_key',), name='founded_once'),
        ),
        migrations.AddConstraint(
            model_name='mention',
            constraint=models.UniqueConstraint(fields=('character', 'event'), name='mentioned_once'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('campaign', 'user'), name='one_seat_each'),
        ),
        migrations.AddConstraint(
            model_name='journalpage',
            constraint=models.CheckConstraint(condition=models.Q(models.Q(('owner__isnull', False), ('readers', 'private')), models.Q(('owner', None), ('readers__in', ['shared', 'gm'])), _connector='OR'), name='only_private_notes_are_owned'),
        ),
        migrations.AddIndex(
            model_name='event',
            index=models.Index(fields=['campaign', 'id'], name='log_of_campaign'),
        ),
        migrations.AddIndex(
            model_name='event',
            index=models.Index(fields=['campaign', 'kind', 'id'], name='log_of_kind'),
        ),
        migrations.AddIndex(
            model_name='event',
            index=models.Index(fields=['seat', 'id'], name='log_of_seat'),
        ),
        migrations.AddConstraint(
            model_name='attendance',
            constraint=models.UniqueConstraint(fields=('night', 'seat'), name='came_once'),
        ),
        migrations.AddConstraint(
            model_name='submission',
            constraint=models.UniqueConstraint(fields=('campaign', 'key'), name='submitted_once'),
        ),
        migrations.AddConstraint(
            model_name='xpentry',
            constraint=models.CheckConstraint(condition=models.Q(('amount', 0), _negated=True), name='xp_is_not_zero'),
        ),
    ]
