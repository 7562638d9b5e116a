"""Reviews, records opened from files, and the daily deal's pars."""

import sqlalchemy as sql
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sql.Column("game_id", sql.String(32), primary_key=True),
        sql.Column("seat", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("round", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("loss", sql.Double, nullable=False),
        sql.Column("review", sql.JSON, nullable=False),
    )
    op.create_table(
        "records",
        sql.Column("id", sql.String(32), primary_key=True),
        sql.Column("opened_at", sql.Double, nullable=False),
        sql.Column("record", sql.JSON, nullable=False),
    )
    op.create_table(
        "pars",
        sql.Column("day", sql.String(10), primary_key=True),
        sql.Column("scores", sql.JSON, nullable=False),
    )
