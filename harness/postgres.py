"""These helpers make throwaway databases on the PostgreSQL server that `.ci/run` starts."""

import os
import secrets
from contextlib import contextmanager

import pytest
from sqlalchemy import NullPool, create_engine, make_url

SETTING = "GOLDPOINT_TEST_POSTGRES"


@pytest.fixture(name="backend", params=["sqlite", pytest.param("postgres", marks=pytest.mark.full)])
def both_backends(request):
    return request.param


def execute(url, statement):
    driven = make_url(url).set(drivername="postgresql+psycopg")
    engine = create_engine(driven, isolation_level="AUTOCOMMIT", poolclass=NullPool)
    with engine.connect() as connection:
        connection.exec_driver_sql(statement)


def administer(statement):
    assert SETTING in os.environ, f"Set {SETTING} to the URL of a user who may create databases."
    execute(os.environ[SETTING], statement)


@contextmanager
def fresh_database():
    name = f"test_{secrets.token_hex(8)}"
    administer(f"CREATE DATABASE {name}")
    try:
        yield make_url(os.environ[SETTING]).set(database=name).render_as_string(hide_password=False)
    finally:
        administer(f"DROP DATABASE {name} WITH (FORCE)")
