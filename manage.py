#!/usr/bin/env python
from fk_site.cli import main

if __name__ == "__main__":
    main()
