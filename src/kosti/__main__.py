"""`python -m kosti` is the `kosti` command."""

from kosti.cli import main

if __name__ == "__main__":
    main()
