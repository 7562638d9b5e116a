"""The score pads' table. A change here needs a migration too."""

import sqlalchemy as sql

from mexican_train.storage.schema import metadata

pads = sql.Table(
    "pads",
    metadata,
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("player_hash", sql.String(64), nullable=False, index=True),
    sql.Column("begun_at", sql.Double, nullable=False),
    # Goes up with each change, so that a follower can ask if there has been one.
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("pad", sql.JSON, nullable=False),
)
