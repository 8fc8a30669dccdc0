from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2(Argon2PasswordHasher):
    """OWASP's parameters. Django's take 100 MB a login, and a whole table logs in at once."""

    memory_cost = 19 * 1024
    parallelism = 1
