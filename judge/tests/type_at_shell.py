"""type_at_shell.py SHELL LINE...: types each line and a Tab at a real shell that has the judge's
completions, and prints the words that the line then stands for, parted by |."""

import os
import pty
import select
import signal
import sys
import time
from pathlib import Path

SHOW = "show() { local IFS='|'; echo \"$*\" >>typed.txt; }"
SHELLS = {
    "bash": (["bash", "--norc", "-i"], f"source <(judge completions bash); {SHOW}"),
    "zsh": (["zsh", "-f", "-i"], "bindkey -e; autoload -U compinit; compinit -u -D; "
                                 f"source <(judge completions zsh); {SHOW}"),
    "fish": (["fish", "--no-config", "-i"],
             "judge completions fish | source; "
             "function show; string join -- '|' $argv >>typed.txt; end"),
}
START_OF_LINE = "\x01"


def wait_for_lines(terminal: int, count: int) -> None:
    deadline = time.monotonic() + 60
    screen = b""
    while len(Path("typed.txt").read_text().splitlines()) < count:
        if time.monotonic() > deadline:
            sys.exit(f"The shell did not answer. It showed: {screen!r}")
        if select.select([terminal], [], [], 0.01)[0]:
            shown = os.read(terminal, 65536)
            screen += shown
            if b"\x1b[0c" in shown or b"\x1b[c" in shown:  # fish 4 asks what the terminal is
                os.write(terminal, b"\x1b[?62c")


def main(shell: str, *lines: str) -> None:
    command, setup = SHELLS[shell]
    Path("typed.txt").write_text("")
    process, terminal = pty.fork()
    if process == 0:
        home = os.path.abspath(".home")
        os.execvpe(command[0], command, {"PATH": os.environ["PATH"], "HOME": home,
                                         "TERM": "xterm", "LANG": "C.UTF-8"})
    try:
        os.write(terminal, f"{setup}; show ready\n".encode())
        for done, line in enumerate(lines, 1):
            wait_for_lines(terminal, done)
            os.write(terminal, f"{line}\t{START_OF_LINE}show \n".encode())
        wait_for_lines(terminal, len(lines) + 1)
    finally:
        os.kill(process, signal.SIGKILL)
        os.waitpid(process, 0)
    print(Path("typed.txt").read_text().removeprefix("ready\n"), end="")


main(*sys.argv[1:])
