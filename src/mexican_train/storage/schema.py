"""The database as it is today. Each change here needs a migration, and a test compares them."""

from collections.abc import Collection, Iterable

import sqlalchemy as sql

metadata = sql.MetaData()

families = sql.Table(
    "families",
    metadata,
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("name", sql.Text, nullable=False),
)

# This and `claims` are an index that is worked out from the log, and written along with it. They
# let games be found and listed without replaying them.
tables = sql.Table(
    "tables",
    metadata,
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("code", sql.String(16), index=True, unique=True),
    sql.Column("family_id", sql.ForeignKey("families.id"), index=True),
    # True for a game against bots that was begun in a browser on the server's own machine.
    sql.Column("local", sql.Boolean, nullable=False),
    sql.Column("opened_at", sql.Double, nullable=False),
    sql.Column("updated_at", sql.Double, nullable=False),
    sql.Column("seq", sql.Integer, nullable=False),
    sql.Column("finished", sql.Boolean, nullable=False),
    sql.Column("summary", sql.JSON, nullable=False),
)

events = sql.Table(
    "events",
    metadata,
    sql.Column("table_id", sql.ForeignKey("tables.id"), primary_key=True),
    sql.Column("seq", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("at", sql.Double, nullable=False),
    sql.Column("event", sql.JSON, nullable=False),
)

# A row for each seat that a person holds. A player who could take a seat back has a row too,
# with a negative number in place of a seat's.
claims = sql.Table(
    "claims",
    metadata,
    sql.Column("table_id", sql.ForeignKey("tables.id"), primary_key=True),
    sql.Column("seat", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("player_hash", sql.String(64), index=True),
    # These two are not in the log, since they change nothing at the table.
    sql.Column("listed", sql.Boolean, nullable=False),
    sql.Column("asked_oracle", sql.Boolean, nullable=False),
)
IS_HELD = claims.c.seat >= 0

kept_rules = sql.Table(
    "kept_rules",
    metadata,
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("player_hash", sql.String(64), nullable=False, index=True),
    # True if they were kept from a browser on the server's own machine.
    sql.Column("local", sql.Boolean, nullable=False),
    sql.Column("name", sql.Text, nullable=False),
    sql.Column("rules", sql.JSON, nullable=False),
)

player_values = sql.Table(
    "player_values",
    metadata,
    sql.Column("player_hash", sql.String(64), primary_key=True),
    sql.Column("key", sql.String(40), primary_key=True),
    sql.Column("json", sql.Text, nullable=False),
)

pads = sql.Table(
    "pads",
    metadata,
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("player_hash", sql.String(64), nullable=False, index=True),
    sql.Column("begun_at", sql.Double, nullable=False),
    # This goes up with each change, so that a follower can ask if there has been one.
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("pad", sql.JSON, nullable=False),
)

# A row for each round that has been reviewed for a seat, of a table or of a record.
reviews = sql.Table(
    "reviews",
    metadata,
    sql.Column("game_id", sql.String(32), primary_key=True),
    sql.Column("seat", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("round", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("loss", sql.Double, nullable=False),
    sql.Column("review", sql.JSON, nullable=False),
)

# Games that were opened from files.
records = sql.Table(
    "records",
    metadata,
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("opened_at", sql.Double, nullable=False),
    sql.Column("record", sql.JSON, nullable=False),
)

# The Oracle's scores on a daily deal. An upgrade might change them, if they weren't kept.
pars = sql.Table(
    "pars",
    metadata,
    sql.Column("day", sql.String(10), primary_key=True),
    sql.Column("scores", sql.JSON, nullable=False),
)

# A key that has no row here is a player's first, and its hash is that player's `player_hash`.
devices = sql.Table(
    "devices",
    metadata,
    sql.Column("key_hash", sql.String(64), primary_key=True),
    sql.Column("player_hash", sql.String(64), nullable=False, index=True),
    sql.Column("kind", sql.String(16), nullable=False),
    sql.Column("linked_at", sql.Double),  # Null unless it came by a personal link.
    # The row stays, or a first key would work again.
    sql.Column("signed_out", sql.Boolean, nullable=False, index=True),
)

personal_links = sql.Table(
    "personal_links",
    metadata,
    sql.Column("secret_hash", sql.String(64), primary_key=True),
    sql.Column("player_hash", sql.String(64), nullable=False, index=True),
    sql.Column("lapses_at", sql.Double),  # Null for a recovery link, which lasts.
)

# With this, a family is listed for its maker before they have played there.
family_makers = sql.Table(
    "family_makers",
    metadata,
    sql.Column("family_id", sql.ForeignKey("families.id"), primary_key=True),
    sql.Column("player_hash", sql.String(64), nullable=False, index=True),
    sql.Column("made_at", sql.Double, nullable=False),
)

# What every server on this database must agree on, or remember from one run to the next.
server_values = sql.Table(
    "server_values",
    metadata,
    sql.Column("key", sql.String(40), primary_key=True),
    sql.Column("json", sql.Text, nullable=False),
)

# A browser that has asked to be told of its turns has a row for each key that it holds.
push_subscriptions = sql.Table(
    "push_subscriptions",
    metadata,
    sql.Column("key_hash", sql.String(64), primary_key=True),
    sql.Column("player_hash", sql.String(64), nullable=False, index=True),
    sql.Column("endpoint_hash", sql.String(64), nullable=False, index=True),
    sql.Column("subscription", sql.JSON, nullable=False),
    sql.Column("renewed_at", sql.Double, nullable=False),
)

# For each table and subscribed browser, the latest turn that it has been, or will be, told of.
turn_alerts = sql.Table(
    "turn_alerts",
    metadata,
    sql.Column("table_id", sql.String(32), primary_key=True),
    sql.Column("endpoint_hash", sql.String(64), primary_key=True),
    sql.Column("turn", sql.String(32), nullable=False),
    sql.Column("due_at", sql.Double, index=True),  # Null once it has been sent.
    sql.Column("attempts", sql.Integer, nullable=False),
)

# A club's score pads are rows of `pads`, which `club_store.py` marks as the club's.
clubs = sql.Table(
    "clubs",
    metadata,
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("club", sql.JSON, nullable=False),
)

# An index that is worked out from each club, and written along with it, to list a player's clubs.
club_players = sql.Table(
    "club_players",
    metadata,
    sql.Column("club_id", sql.ForeignKey("clubs.id"), primary_key=True),
    sql.Column("player_hash", sql.String(64), primary_key=True, index=True),
)

# Whatever a player has here is in one of these.
BELONGINGS = (claims, kept_rules, player_values, pads, family_makers, club_players)


def any_row_in(
    among: Iterable[sql.Table], players: Collection[str] | None = None
) -> sql.Select[bool]:
    """Asks whether one of the players has a row there. With None, any row will do."""

    def found(rows: sql.Table) -> sql.Exists:
        theirs = sql.true() if players is None else rows.c.player_hash.in_(players)
        return sql.exists().select_from(rows).where(theirs)

    return sql.select(sql.or_(*map(found, among)))
