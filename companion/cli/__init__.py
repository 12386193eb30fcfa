"""The `deckhand` command."""

import gc
import signal
import sys
from importlib import import_module
from io import TextIOWrapper

import click

# Each command is `command` in the module of its name, loaded on use so that none waits for another's imports.
_COMMANDS = ("serve", "scan", "score", "odds", "recover", "export", "import", "backup", "restore", "demo", "site")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        # Modules live as long as the process, so collecting among them only slows the start and later requests.
        gc.disable()
        try:
            command: click.Command = import_module(f"companion.cli.{cmd_name}").command
        finally:
            gc.freeze()
            gc.enable()
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`deckhand` alone serves, and so does `deckhand --port 9000`."""
        serves = not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version"))
        return super().parse_args(ctx, ["serve", *args] if serves else args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="deckhand")
def deckhand() -> None:
    """A companion for role-playing games played with real cards. With no command, it serves the app."""


def main() -> None:
    """Run the command, turning every refusal into one line on standard error."""
    # Stopped in either way, a command removes its unfinished files.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        # The classic console prints escape codes as they are, and click leaves that be from 8.5.
        just_fix_windows_console()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # A console that has no suit signs should not crash a result.
            stream.reconfigure(errors="backslashreplace")
    try:
        sys.exit(deckhand.main(prog_name="deckhand", standalone_mode=False))
    except click.ClickException as error:
        click.echo(f"deckhand: {' '.join(error.format_message().split())}", err=True)
        sys.exit(error.exit_code)
    except OSError as error:
        click.echo(
            f'deckhand: "{error.filename}": {error.strerror}.' if error.filename else f"deckhand: {error}", err=True
        )
        sys.exit(1)
    except click.Abort:
        sys.exit(130)
