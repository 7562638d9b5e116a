"""Score pads."""

import sqlalchemy as sql
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "pads",
        sql.Column("id", sql.String(32), primary_key=True),
        sql.Column("player_hash", sql.String(64), nullable=False, index=True),
        sql.Column("begun_at", sql.Double, nullable=False),
        sql.Column("version", sql.Integer, nullable=False),
        sql.Column("pad", sql.JSON, nullable=False),
    )
