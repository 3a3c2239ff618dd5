"""Households, guests and change notices. Whatever is already stored is the machine's owner's."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _household() -> sa.Column[str]:
    return sa.Column("household", sa.String(32), nullable=False, server_default="")


def upgrade() -> None:
    for column in (
        _household(),
        sa.Column("version", sa.Integer, nullable=False, server_default="1"),
        sa.Column("rewritten", sa.Integer, nullable=False, server_default="0"),
        sa.Column("company", sa.JSON, nullable=False, server_default="{}"),
        sa.Column("code", sa.String(12)),
        sa.Column("class_id", sa.String(32)),
    ):
        op.add_column("tables", column)
    op.drop_index("tables_by_recency")
    op.create_index("tables_by_recency", "tables", ["household", "over", "updated"])
    op.create_index("tables_by_game", "tables", ["household", "game", "over", "updated"])
    op.create_index("tables_by_code", "tables", ["code"], unique=True)
    op.create_index("tables_by_class", "tables", ["class_id"])

    op.add_column("results", _household())
    op.create_index("results_by_player", "results", ["household", "name_key", "name", "won"])

    op.create_table(
        "household_rules",
        sa.Column("household", sa.String(32), primary_key=True),
        sa.Column("game", sa.String(40), primary_key=True),
        sa.Column("name_key", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("preset", sa.String(40)),
        sa.Column("options", sa.JSON, nullable=False),
    )
    op.execute(
        "INSERT INTO household_rules"
        " SELECT '', game, name_key, name, preset, options FROM house_rules"
    )
    op.drop_table("house_rules")
    op.rename_table("household_rules", "house_rules")

    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "guests",
        sa.Column("table_id", sa.String(32), table, primary_key=True),
        sa.Column("visitor", sa.String(32), primary_key=True),
    )
    op.create_index("guests_by_visitor", "guests", ["visitor"])
    op.create_table(
        "notices",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("topic", sa.String(32), nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
    )
    op.create_table(
        "keys",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
