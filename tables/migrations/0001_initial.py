import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Shipment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('slug', models.SlugField(max_length=100, unique=True)),
                ('digest', models.CharField(max_length=64)),
                ('contents', models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name='Table',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('slug', models.SlugField(allow_unicode=True, max_length=100)),
                ('name', models.CharField(max_length=100)),
                ('about', models.CharField(blank=True, max_length=500)),
                ('secret', models.BooleanField(default=False, help_text='Only GMs see it or roll on it.')),
                ('campaign', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='tables', to='campaigns.campaign')),
            ],
            options={
                'ordering': ['name'],
            },
        ),
        migrations.CreateModel(
            name='Entry',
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
                ('key', models.CharField(editable=False, max_length=100)),
                ('name', models.CharField(max_length=200)),
                ('text', models.TextField(blank=True, max_length=4000)),
                ('weight', models.FloatField(default=1, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1000000000.0)])),
                ('enabled', models.BooleanField(default=True, verbose_name='on')),
                ('hp', models.PositiveSmallIntegerField(default=0, validators=[django.core.validators.MaxValueValidator(999)], verbose_name='HP')),
                ('attacks', models.CharField(blank=True, help_text="A foe's dice, such as: d8 d6", max_length=30, validators=[django.core.validators.RegexValidator('^d(4|6|8|10|12)( d(4|6|8|10|12)){0,5}\\Z', 'Like: d8 d6')])),
                ('hardy', models.BooleanField(default=False, help_text='Makes death rolls at 0 HP.')),
                ('table', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='tables.table')),
            ],
            options={
                'verbose_name_plural': 'entries',
                'ordering': ['pk'],
            },
        ),
        migrations.AddConstraint(
            model_name='table',
            constraint=models.UniqueConstraint(fields=('campaign', 'slug'), name='one_slug_in_a_campaign'),
        ),
        migrations.AddConstraint(
            model_name='table',
            constraint=models.UniqueConstraint(condition=models.Q(('campaign', None)), fields=('slug',), name='one_shared_slug'),
        ),
        migrations.AddConstraint(
            model_name='entry',
            constraint=models.UniqueConstraint(fields=('table', 'key'), name='one_key_in_a_table'),
        ),
        migrations.AddConstraint(
            model_name='entry',
            constraint=models.CheckConstraint(condition=models.Q(('weight__gte', 0)), name='weight_is_not_negative'),
        ),
    ]
