"""Debian's Dovecot and aiosmtpd on loopback, for as long as standard input stays open.

Prints a folder, and then NAME=PORT for each way in. In the folder:

    mail/USER/      a Maildir for each USER@example.org
    good.pem        the servers' certificate; other.pem is one that they do not have
    logins          a line for each login that the SMTP server has been offered
    refuse          if a test writes "ADDRESS REPLY" here, that recipient gets that reply
    cut             if a test writes a number here, the cut-* ports hang up in place of passing on that piece of data
"""
from __future__ import annotations

import asyncio
import base64
import email.utils
import encodings.idna  # noqa: F401 (loaded while the files of Python can surely be read)
import grp
import itertools
import logging
import os
import pwd
import socket
import ssl
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path
from typing import Any

from aiosmtpd.smtp import SMTP, AuthResult, LoginPassword

PASSWORD = "s3cret pa55-wörd"
LOOPBACK = "127.0.0.1"

DOVECOT = """
base_dir = {top}/run
state_dir = {top}/state
log_path = {top}/dovecot.log
protocols = imap
listen = 127.0.0.1
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
ssl_cert = <{top}/good.pem
ssl_key = <{top}/good.key
auth_mechanisms = plain login xoauth2
auth_failure_delay = 0
mail_location = maildir:{top}/mail/%n
mail_fsync = never
mail_max_userip_connections = 100
namespace inbox {{
  inbox = yes
  mailbox "Courrier indésirable" {{
    special_use = \\Junk
  }}
}}
passdb {{
  driver = passwd-file
  args = {top}/users
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={top}/mail/%n
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  service_count = 0
  inet_listener imap {{
    port = {imap}
  }}
  inet_listener imaps {{
    port = {imaps}
  }}
}}
"""


class Postman:
    """Delivers what the SMTP server is given."""

    def __init__(self, top: Path) -> None:
        self.top = top
        self.count = itertools.count(1)

    def authenticate(self, server: Any, session: Any, envelope: Any, mechanism: str, login: Any) -> AuthResult:
        with (self.top / "logins").open("a") as logins:
            print(mechanism, file=logins)
        if login.password == PASSWORD.encode():
            return AuthResult(success=True)
        # As a careless server might.
        echo = login.password.decode("ascii", "replace")
        return AuthResult(success=False, handled=False, message=f"535 5.7.8 {echo} is wrong")

    async def auth_XOAUTH2(self, server: Any, words: list[str]) -> AuthResult:
        said = base64.b64decode(words[1]) if words[1:] else await server.challenge_auth("")
        token = said.partition(b"auth=Bearer ")[2].rstrip(b"\1")
        return self.authenticate(server, None, None, "XOAUTH2", LoginPassword(b"", token))

    async def handle_RCPT(self, server: Any, session: Any, envelope: Any, address: str, options: Any) -> str:
        refuse = self.top / "refuse"
        refused, _, reply = (refuse.read_text() if refuse.exists() else "").strip().partition(" ")
        if address == refused:
            return reply
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: Any, session: Any, envelope: Any) -> str:
        stamp = f"Received: by localhost; {email.utils.formatdate()}\r\n".encode()
        for address in envelope.rcpt_tos:
            box = self.top / "mail" / address.split("@")[0]
            for part in ("tmp", "new", "cur"):
                (box / part).mkdir(parents=True, exist_ok=True)
            name = f"{int(time.time())}.{next(self.count):06}.localhost"
            (box / "tmp" / name).write_bytes((stamp + envelope.original_content).replace(b"\r\n", b"\n"))
            (box / "tmp" / name).rename(box / "new" / name)
        return "250 OK"


def cutter(top: Path, port: int) -> Any:
    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection(LOOPBACK, port)
        pieces = itertools.count(1)
        last = int((top / "cut").read_text())

        async def pass_on(source: asyncio.StreamReader, target: asyncio.StreamWriter) -> None:
            try:
                while (data := await source.read(65536)) and next(pieces) < last:
                    target.write(data)
            except ConnectionError:
                pass
            writer.close()
            far_writer.close()

        await asyncio.gather(pass_on(reader, far_writer), pass_on(far_reader, writer))
    return serve


def make_certificate(top: Path, name: str) -> None:
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes",
                    "-subj", f"/CN={name}", "-addext", f"subjectAltName=IP:{LOOPBACK}", "-days", "2",
                    "-keyout", f"{name}.key", "-out", f"{name}.pem"], cwd=top, check=True, capture_output=True)


def reserve_port() -> socket.socket:
    """A socket that keeps its port from others, but lets Dovecot listen there."""
    held = socket.socket()
    held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    held.bind((LOOPBACK, 0))
    return held


async def await_greeting(port: int, dovecot: subprocess.Popen[bytes]) -> None:
    while dovecot.poll() is None:
        try:
            reader, writer = await asyncio.open_connection(LOOPBACK, port)
            await reader.readline()
            writer.close()
            return
        except ConnectionError:
            await asyncio.sleep(0.02)
    sys.exit("Dovecot did not start")


async def serve(top: Path, ports: dict[str, int], dovecot: subprocess.Popen[bytes]) -> None:
    loop = asyncio.get_running_loop()
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(top / "good.pem", top / "good.key")
    postman = Postman(top)

    def smtp(starttls: bool) -> Any:
        return lambda: SMTP(postman, hostname="localhost", tls_context=tls if starttls else None, auth_required=True,
                            auth_require_tls=starttls, authenticator=postman.authenticate)

    servers = {"smtp": await loop.create_server(smtp(True), LOOPBACK, 0),
               "smtps": await loop.create_server(smtp(False), LOOPBACK, 0, ssl=tls),
               "smtp-plain": await loop.create_server(smtp(False), LOOPBACK, 0)}
    ports.update((name, server.sockets[0].getsockname()[1]) for name, server in servers.items())
    for name in ("imaps", "smtps"):
        servers[f"cut-{name}"] = await asyncio.start_server(cutter(top, ports[name]), LOOPBACK, 0)
        ports[f"cut-{name}"] = servers[f"cut-{name}"].sockets[0].getsockname()[1]
    await await_greeting(ports["imap"], dovecot)
    print(top, *(f"{name}={port}" for name, port in ports.items()), flush=True)
    closed = asyncio.Event()
    loop.add_reader(sys.stdin, closed.set)
    await closed.wait()


def main() -> None:
    logging.disable()
    warnings.simplefilter("ignore")
    if os.geteuid() == 0:  # Dovecot will not read mail as root.
        nobody = pwd.getpwnam("nobody")
        os.setgroups([])
        os.setgid(nobody.pw_gid)
        os.setuid(nobody.pw_uid)
    # Not under TMPDIR, since the path of a socket must be short.
    with tempfile.TemporaryDirectory(prefix="adjutant-mail-", dir="/tmp", ignore_cleanup_errors=True) as folder:
        top = Path(folder)
        os.chdir(top)
        make_certificate(top, "good")
        make_certificate(top, "other")
        held = {"imap": reserve_port(), "imaps": reserve_port()}
        ports = {name: each.getsockname()[1] for name, each in held.items()}
        (top / "mail").mkdir()
        (top / "users").write_text(f"umpire@example.org:{{PLAIN}}{PASSWORD}\n", encoding="utf-8")
        (top / "dovecot.conf").write_text(DOVECOT.format(top=top, user=pwd.getpwuid(os.getuid()).pw_name,
                                                         group=grp.getgrgid(os.getgid()).gr_name, **ports))
        with subprocess.Popen(["/usr/sbin/dovecot", "-F", "-c", top / "dovecot.conf"], stdin=subprocess.DEVNULL,
                              stdout=subprocess.DEVNULL) as dovecot:
            try:
                asyncio.run(serve(top, ports, dovecot))
            finally:
                dovecot.terminate()


if __name__ == "__main__":
    main()
