"""Tables, their logs, the claims on their seats, families, and what players keep."""

import sqlalchemy as sql
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "families",
        sql.Column("id", sql.String(32), primary_key=True),
        sql.Column("name", sql.Text, nullable=False),
    )
    op.create_table(
        "tables",
        sql.Column("id", sql.String(32), primary_key=True),
        sql.Column("code", sql.String(16), index=True, unique=True),
        sql.Column("family_id", sql.String(32), sql.ForeignKey("families.id"), index=True),
        sql.Column("local", sql.Boolean, nullable=False),
        sql.Column("opened_at", sql.Double, nullable=False),
        sql.Column("updated_at", sql.Double, nullable=False),
        sql.Column("seq", sql.Integer, nullable=False),
        sql.Column("finished", sql.Boolean, nullable=False),
        sql.Column("summary", sql.JSON, nullable=False),
    )
    op.create_table(
        "events",
        sql.Column("table_id", sql.String(32), sql.ForeignKey("tables.id"), primary_key=True),
        sql.Column("seq", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("at", sql.Double, nullable=False),
        sql.Column("event", sql.JSON, nullable=False),
    )
    op.create_table(
        "claims",
        sql.Column("table_id", sql.String(32), sql.ForeignKey("tables.id"), primary_key=True),
        sql.Column("seat", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("player_hash", sql.String(64), index=True),
        sql.Column("listed", sql.Boolean, nullable=False),
        sql.Column("asked_oracle", sql.Boolean, nullable=False),
    )
    op.create_table(
        "kept_rules",
        sql.Column("id", sql.String(32), primary_key=True),
        sql.Column("player_hash", sql.String(64), nullable=False, index=True),
        sql.Column("local", sql.Boolean, nullable=False),
        sql.Column("name", sql.Text, nullable=False),
        sql.Column("rules", sql.JSON, nullable=False),
    )
    op.create_table(
        "player_values",
        sql.Column("player_hash", sql.String(64), primary_key=True),
        sql.Column("key", sql.String(40), primary_key=True),
        sql.Column("json", sql.Text, nullable=False),
    )
