"""What `make stack` starts, or an embedded server, with every program within reach."""

import os
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psycopg

from config.stack.programs import Program, spare_port
from config.stack.services import services
from config.stack.site import site
from tests.support.server import SEEDED, environment

BEHIND_A_PROXY = {"CRIBBAGE_TRUSTED_PROXIES": "127.0.0.1"}


@dataclass
class Stack:
    programs: dict[str, Program]
    urls: list[str]
    variables: dict[str, str]

    @property
    def url(self):
        return self.urls[0]

    @property
    def servers(self):
        return [program for name, program in self.programs.items() if name.startswith("daphne")]

    @property
    def errors(self):
        return "".join(server.log.read_text().partition("\n")[2] for server in self.servers)

    def rows(self, query):
        if url := self.variables.get("DATABASE_URL"):
            database = psycopg.connect(url)
        else:
            database = sqlite3.connect(
                Path(self.variables["CRIBBAGE_DATA_DIR"], "fifteen-two.sqlite3")
            )
        with closing(database):
            return database.execute(query).fetchall()

    def tasks_done(self, name):
        logs = (self.programs[f"worker-{queue}"].log.read_text() for queue in ("bots", "chores"))
        lines = "".join(logs).splitlines()
        return sum(f"{name}[" in line and "succeeded" in line for line in lines)

    def restart(self, *names):
        for name in names:
            self.programs[name].launch()
        for name in names:
            self.programs[name].wait_until_up()


@contextmanager
def site_on(folder, variables, servers=()):
    ports = [spare_port(), spare_port()]
    # Other tests may be leaving no spare time, and then the chores' worker would never start.
    is_a_benchmark = "PYTEST_CURRENT_TEST" not in os.environ
    with site(folder, variables, ports, SEEDED, chores_give_way=is_a_benchmark) as programs:
        everything = {each.name: each for each in servers} | programs
        yield Stack(everything, [f"http://127.0.0.1:{port}" for port in ports], variables)


@contextmanager
def production(**settings):
    with (
        tempfile.TemporaryDirectory(prefix="fifteen-two-load-") as folder,
        services(Path(folder)) as (variables, servers),
        site_on(Path(folder), variables | BEHIND_A_PROXY | settings, servers) as stack,
    ):
        yield stack


@contextmanager
def embedded(**settings):
    port = spare_port()
    with tempfile.TemporaryDirectory(prefix="fifteen-two-load-") as folder:
        command = [*SEEDED, "serve", "--port", port]
        variables = environment(folder, **BEHIND_A_PROXY, **settings)
        with Program("daphne", command, Path(folder), "is at http", variables) as server:
            server.wait_until_up()
            yield Stack({"daphne": server}, [f"http://127.0.0.1:{port}"], variables)
