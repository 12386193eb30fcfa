import shutil

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from companion.storage.sql import database
from companion.storage.sql.models import Base, db
from tests.seats import Seat
from tests.servers import own_app

REBUILDS_TABLES = """
from alembic import op

revision, down_revision = "later", "{head}"

def upgrade():
    with op.batch_alter_table("tables", recreate="always"):
        pass
"""


def test_the_migrations_make_the_tables_that_the_models_describe(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_a_later_migration_may_rebuild_a_table_without_losing_what_belongs_to_it(tmp_path, monkeypatch):
    with own_app(tmp_path, SQLALCHEMY_DATABASE_URI=None) as app:
        gm = Seat.at_new_table(app, "gcs", "Friday")
        gm.send("note", text="Still here")
    later = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
    (later / "versions/later.py").write_text(REBUILDS_TABLES.format(head=ScriptDirectory(later).get_current_head()))
    monkeypatch.setattr(database, "MIGRATIONS", later)
    with own_app(tmp_path, SQLALCHEMY_DATABASE_URI=None) as gm.app:
        assert [entry["text"] for entry in gm.entries()] == ["Still here"]
        with gm.app.app_context():
            assert db.session.connection().exec_driver_sql("PRAGMA foreign_keys").scalar() == 1
