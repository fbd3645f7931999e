import psycopg
import pytest

from icelens.aws import aws_client, read_secret
from icelens.errors import StoreUnavailable
from icelens.store.database import Database, Login
from icelens.store.write.schema import migrate


def test_a_deploy_keeps_a_rotated_password_and_a_restore_resets_it(database_url):
    database = Database(database_url)
    login = Login("rotating_writer", "current")
    migrate(database, writer=login, origin="secret")
    with database.transaction() as tx:
        tx.execute("ALTER ROLE rotating_writer PASSWORD 'pending'")
    migrate(database, writer=login, origin="secret")
    psycopg.connect(database_url, user=login.username, password="pending").close()
    with pytest.raises(psycopg.OperationalError):
        psycopg.connect(database_url, user=login.username, password="current")
    migrate(database, writer=login, origin="secret and snapshot")
    psycopg.connect(database_url, user=login.username, password="current").close()
    database.close()


def test_a_secret_is_read_in_its_own_region(aws):
    far = aws_client("secretsmanager", {"client.region": "eu-west-1"})
    assert read_secret(far.create_secret(Name="far", SecretString="text")["ARN"]) == "text"


def test_a_single_statement_cannot_write_through_a_reader(fleet):
    assert fleet.reader.execute("SELECT FROM tables", []).rowcount == 0
    with pytest.raises(StoreUnavailable):
        fleet.reader.execute("DELETE FROM tables", [])
