from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from companion.journal.models import Base, db


def test_the_migrations_make_the_tables_that_the_models_describe(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
