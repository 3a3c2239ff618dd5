"""Classes and their pupils."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("household", sa.String(32), nullable=False, server_default=""),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("code", sa.String(12), nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("lessons", sa.JSON, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
    )
    op.create_index("classes_by_recency", "classes", ["household", "updated"])
    op.create_index("classes_by_code", "classes", ["code"], unique=True)
    room = sa.ForeignKey("classes.id", ondelete="CASCADE")
    op.create_table(
        "pupils",
        sa.Column("class_id", sa.String(32), room, primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("visitor", sa.String(32), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("away", sa.Boolean, nullable=False),
        sa.Column("asking", sa.String(32)),
    )
    op.create_index("pupils_by_visitor", "pupils", ["visitor"])
