SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.claims (
    table_id character varying(32) NOT NULL,
    seat integer NOT NULL,
    player_hash character varying(64),
    listed boolean NOT NULL,
    asked_oracle boolean NOT NULL
);
CREATE TABLE public.events (
    table_id character varying(32) NOT NULL,
    seq integer NOT NULL,
    at double precision NOT NULL,
    event json NOT NULL
);
CREATE TABLE public.families (
    id character varying(32) NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.kept_rules (
    id character varying(32) NOT NULL,
    player_hash character varying(64) NOT NULL,
    local boolean NOT NULL,
    name text NOT NULL,
    rules json NOT NULL
);
CREATE TABLE public.pads (
    id character varying(32) NOT NULL,
    player_hash character varying(64) NOT NULL,
    begun_at double precision NOT NULL,
    version integer NOT NULL,
    pad json NOT NULL
);
CREATE TABLE public.pars (
    day character varying(10) NOT NULL,
    scores json NOT NULL
);
CREATE TABLE public.player_values (
    player_hash character varying(64) NOT NULL,
    key character varying(40) NOT NULL,
    json text NOT NULL
);
CREATE TABLE public.records (
    id character varying(32) NOT NULL,
    opened_at double precision NOT NULL,
    record json NOT NULL
);
CREATE TABLE public.reviews (
    game_id character varying(32) NOT NULL,
    seat integer NOT NULL,
    round integer NOT NULL,
    loss double precision NOT NULL,
    review json NOT NULL
);
CREATE TABLE public.tables (
    id character varying(32) NOT NULL,
    code character varying(16),
    family_id character varying(32),
    local boolean NOT NULL,
    opened_at double precision NOT NULL,
    updated_at double precision NOT NULL,
    seq integer NOT NULL,
    finished boolean NOT NULL,
    summary json NOT NULL
);
INSERT INTO public.alembic_version VALUES ('3');
INSERT INTO public.claims VALUES ('6waeqkv3d42y', 0, '51e0b73139f0d1b559e834e05ba2f0bfaa511bec94d3eb5ba6fc1311c994c44b', true, false);
INSERT INTO public.claims VALUES ('6waeqkv3d42y', 1, '812738f1ba57f1ada25512f561acf23e31b24d727d047f04c1c642c2bbd9d00a', true, false);
INSERT INTO public.claims VALUES ('f7fz35pgrsx4', 0, '51e0b73139f0d1b559e834e05ba2f0bfaa511bec94d3eb5ba6fc1311c994c44b', true, false);
INSERT INTO public.claims VALUES ('f7fz35pgrsx4', 1, '812738f1ba57f1ada25512f561acf23e31b24d727d047f04c1c642c2bbd9d00a', true, false);
INSERT INTO public.claims VALUES ('qzanuez7fckb', 0, '51e0b73139f0d1b559e834e05ba2f0bfaa511bec94d3eb5ba6fc1311c994c44b', true, false);
INSERT INTO public.claims VALUES ('qzanuez7fckb', 1, '812738f1ba57f1ada25512f561acf23e31b24d727d047f04c1c642c2bbd9d00a', true, false);
INSERT INTO public.events VALUES ('6waeqkv3d42y', 0, 1798280040.4134805, '{"kind": "opened", "rules": {"preset": "deluxe", "set": 6, "rounds": 2}, "seats": [{"name": "Ada", "bot": null, "claim": {"person": 0, "token_hash": "a7ba9d4641f8d3676550ff4c269487b7e581691a8493334af5a557a74cdb3d94", "player_hash": "51e0b73139f0d1b559e834e05ba2f0bfaa511bec94d3eb5ba6fc1311c994c44b", "offer_hash": null}}, {"name": null, "bot": null, "claim": null}, {"name": "Rosa", "bot": "greedy", "claim": null}], "allowed": {"oracle": true, "aids": true, "take_back": false}, "host_starts": false, "local": false, "code": "RBRMZH", "family": null}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 1, 1798280040.5219262, '{"kind": "arranged", "rules": {"preset": "deluxe", "set": 6, "rounds": 2}, "seats": [{"name": "Ada", "bot": null, "claim": {"person": 0, "token_hash": "a7ba9d4641f8d3676550ff4c269487b7e581691a8493334af5a557a74cdb3d94", "player_hash": "51e0b73139f0d1b559e834e05ba2f0bfaa511bec94d3eb5ba6fc1311c994c44b", "offer_hash": null}}, {"name": "Ben", "bot": null, "claim": {"person": 1, "token_hash": "1dff90b5bbf51d8cd1813257228d8738bab51e2f94c2742af9ea2b0e038082e6", "player_hash": "812738f1ba57f1ada25512f561acf23e31b24d727d047f04c1c642c2bbd9d00a", "offer_hash": null}}, {"name": "Rosa", "bot": "greedy", "claim": null}]}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 2, 1798280040.5219262, '{"kind": "dealt", "hands": [["6-5", "5-4", "5-3", "4-1", "skip", "trade", "trade"], ["6-6", "5-5", "5-1", "3-2", "reverse", "twist", "wild"], ["5-2", "4-2", "2-2", "1-1", "0-0", "draw", "skip"]], "boneyard": ["6-0", "6-4", "wild", "6-1", "5-0", "3-3", "6-2", "4-4", "4-3", "2-0", "3-1", "reverse", "derail", "4-0", "twist", "1-0", "derail", "6-3", "3-0", "2-1", "draw"], "salt": "16e6af92f0cefff3649c9028c5697c69"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 3, 1798280040.586831, '{"kind": "adopted", "family": "kyqrz45sdsud"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 4, 1798280040.7148015, '{"kind": "moved", "move": "1 plays wild as 6-0 on 1"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 5, 1798280040.801063, '{"kind": "moved", "move": "2 plays skip on 0"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 6, 1798280040.897828, '{"kind": "moved", "move": "1 plays reverse"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 7, 1798280040.9727857, '{"kind": "moved", "move": "0 plays 6-5 on 0"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 8, 1798280040.9943807, '{"kind": "moved", "move": "2 plays draw on 0"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 9, 1798280041.0529544, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 10, 1798280041.115299, '{"kind": "moved", "move": "1 plays 0-6 on 1"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 11, 1798280041.1784165, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 12, 1798280041.257244, '{"kind": "moved", "move": "0 plays 5-4 on 0"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 13, 1798280041.2818735, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 14, 1798280041.3297412, '{"kind": "moved", "move": "2 plays wild as 6-0 on 2"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 15, 1798280041.3728516, '{"kind": "moved", "move": "1 plays twist on 0"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 16, 1798280041.4208803, '{"kind": "moved", "move": "0 plays 6-4 on mexican"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 17, 1798280041.4531188, '{"kind": "moved", "move": "2 plays 4-2 on mexican"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 18, 1798280041.5015907, '{"kind": "moved", "move": "1 plays 2-3 on mexican"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 19, 1798280041.547559, '{"kind": "moved", "move": "0 plays 5-3 on 0"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 20, 1798280041.5671163, '{"kind": "moved", "move": "2 plays 0-0 on 2"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 21, 1798280041.6004844, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 22, 1798280041.6309197, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 23, 1798280041.665917, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 24, 1798280041.72598, '{"kind": "moved", "move": "1 plays 0-5 on 2"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 25, 1798280041.7683866, '{"kind": "moved", "move": "0 plays skip on 1"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 26, 1798280041.7947397, '{"kind": "moved", "move": "2 plays 5-2 on 2"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 27, 1798280041.8569622, '{"kind": "moved", "move": "0 plays trade with 1 giving 4-1 taking 5-5"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 28, 1798280041.87141, '{"kind": "moved", "move": "2 plays 2-2 on 2"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 29, 1798280041.896156, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 30, 1798280041.9210432, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 31, 1798280041.9576187, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 32, 1798280042.0080442, '{"kind": "moved", "move": "1 plays 2-6 on 2"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 33, 1798280042.0617537, '{"kind": "moved", "move": "0 plays trade with 1 giving 5-5 taking 5-1"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 34, 1798280042.0926836, '{"kind": "moved", "move": "2 plays 6-1 on 2"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 35, 1798280042.1293232, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 36, 1798280042.2011023, '{"kind": "moved", "move": "1 passes"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 37, 1798280042.2472231, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 38, 1798280042.2996848, '{"kind": "moved", "move": "0 plays 3-4 on 0"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 39, 1798280042.3382502, '{"kind": "moved", "move": "2 plays 3-3 on mexican"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 40, 1798280042.3699033, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 41, 1798280042.3952181, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 42, 1798280042.4388, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 43, 1798280042.4837832, '{"kind": "moved", "move": "1 plays 3-1 on mexican"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 44, 1798280042.526607, '{"kind": "moved", "move": "0 plays 1-5 on 2"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 45, 1798280042.57892, '{"kind": "readied", "seat": 0}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 46, 1798280042.6117284, '{"kind": "readied", "seat": 1}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 47, 1798280042.6117284, '{"kind": "dealt", "hands": [["6-6", "5-3", "5-0", "3-3", "3-2", "1-0", "0-0"], ["6-2", "5-5", "4-1", "derail", "draw", "trade", "trade"], ["5-4", "4-4", "3-1", "3-0", "2-1", "reverse", "twist"]], "boneyard": ["4-0", "5-2", "6-1", "4-3", "wild", "skip", "wild", "reverse", "2-2", "6-3", "derail", "6-4", "6-0", "6-5", "5-1", "4-2", "draw", "twist", "2-0", "skip", "1-1"], "salt": "5777ca7390b4ec092f92e5883369e501"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 48, 1798280042.7017033, '{"kind": "moved", "move": "1 passes"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 49, 1798280042.7486658, '{"kind": "moved", "move": "2 plays reverse"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 50, 1798280042.79563, '{"kind": "moved", "move": "1 plays derail taking 5-4 0-0 trade"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 51, 1798280042.8627028, '{"kind": "moved", "move": "0 plays 5-4 on 0"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 52, 1798280042.8926125, '{"kind": "moved", "move": "2 plays trade with 0 giving 3-1 taking 3-3"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 53, 1798280042.9357862, '{"kind": "moved", "move": "1 plays draw on 0"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 54, 1798280042.9745138, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 55, 1798280043.0211093, '{"kind": "moved", "move": "0 plays 4-0 on 0"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 56, 1798280043.0369976, '{"kind": "moved", "move": "2 plays twist on 0"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 57, 1798280043.0990498, '{"kind": "moved", "move": "1 plays trade with 0 giving 6-2 taking 3-2"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 58, 1798280043.1850173, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 59, 1798280043.2266448, '{"kind": "moved", "move": "0 passes"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 60, 1798280043.2416797, '{"kind": "moved", "move": "2 plays 4-4 on 0"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 61, 1798280043.261073, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 62, 1798280043.278988, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 63, 1798280043.3160317, '{"kind": "moved", "move": "1 plays 4-1 on 0"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 64, 1798280043.3583252, '{"kind": "moved", "move": "0 plays 5-3 on 2"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 65, 1798280043.3806236, '{"kind": "moved", "move": "2 plays 3-3 on 2"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 66, 1798280043.4023616, '{"kind": "moved", "move": "2 plays 3-0 on 2"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 67, 1798280043.436387, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 68, 1798280043.4809103, '{"kind": "moved", "move": "1 passes"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 69, 1798280043.5248086, '{"kind": "moved", "move": "0 plays 5-2 on 1"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 70, 1798280043.5370412, '{"kind": "moved", "move": "2 plays 2-1 on 1"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 71, 1798280043.5797048, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 72, 1798280043.6252658, '{"kind": "moved", "move": "1 plays wild as 1-0 on 1"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 73, 1798280043.6651006, '{"kind": "moved", "move": "0 plays 5-0 on mexican"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 74, 1798280043.675422, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 75, 1798280043.6993272, '{"kind": "moved", "move": "2 plays skip on 1"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 76, 1798280043.7301261, '{"kind": "moved", "move": "0 plays 1-3 on 0"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 77, 1798280043.738316, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 78, 1798280043.7518437, '{"kind": "moved", "move": "2 plays wild as 0-1 on 2"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 79, 1798280043.771459, '{"kind": "moved", "move": "1 plays 0-0 on 1"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 80, 1798280043.7934637, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 81, 1798280043.8150556, '{"kind": "moved", "move": "1 passes"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 82, 1798280043.8369083, '{"kind": "moved", "move": "0 plays 0-1 on 1"}');
INSERT INTO public.events VALUES ('6waeqkv3d42y', 83, 1798280043.846575, '{"kind": "moved", "move": "2 plays 1-6 on 1"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 0, 1798280046.8836322, '{"kind": "opened", "rules": {"preset": "deluxe", "set": 9, "rounds": 3}, "seats": [{"name": "Ada", "bot": null, "claim": {"person": 0, "token_hash": "2cf8d378616c5de2d36de2037d98b8260cf86126fa21c4f99b2558353555ec7c", "player_hash": "51e0b73139f0d1b559e834e05ba2f0bfaa511bec94d3eb5ba6fc1311c994c44b", "offer_hash": null}}, {"name": null, "bot": null, "claim": null}, {"name": "Rosa", "bot": "greedy", "claim": null}], "allowed": {"oracle": true, "aids": true, "take_back": false}, "host_starts": false, "local": false, "code": "WWMBKC", "family": null}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 1, 1798280046.90707, '{"kind": "arranged", "rules": {"preset": "deluxe", "set": 9, "rounds": 3}, "seats": [{"name": "Ada", "bot": null, "claim": {"person": 0, "token_hash": "2cf8d378616c5de2d36de2037d98b8260cf86126fa21c4f99b2558353555ec7c", "player_hash": "51e0b73139f0d1b559e834e05ba2f0bfaa511bec94d3eb5ba6fc1311c994c44b", "offer_hash": null}}, {"name": "Ben", "bot": null, "claim": {"person": 1, "token_hash": "148af6b3d4a8b660fc05bbf274fa2ef3d40563a42d73d32e1dcd9b9feb396d8a", "player_hash": "812738f1ba57f1ada25512f561acf23e31b24d727d047f04c1c642c2bbd9d00a", "offer_hash": null}}, {"name": "Rosa", "bot": "greedy", "claim": null}]}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 2, 1798280046.90707, '{"kind": "dealt", "hands": [["9-7", "9-2", "8-3", "7-2", "7-1", "7-0", "trade"], ["9-4", "9-0", "6-3", "6-0", "5-0", "3-0", "derail"], ["9-5", "8-4", "8-2", "8-1", "5-1", "2-2", "0-0"]], "boneyard": ["5-3", "trade", "wild", "skip", "1-1", "4-4", "draw", "9-9", "6-4", "2-1", "5-5", "6-6", "twist", "7-5", "9-6", "6-1", "8-6", "reverse", "wild", "7-3", "9-1", "8-5", "draw", "4-1", "6-2", "reverse", "4-2", "twist", "3-2", "8-7", "derail", "7-6", "3-3", "7-4", "6-5", "9-8", "skip", "8-0", "5-2", "4-0", "9-3", "8-8", "4-3", "7-7", "3-1", "5-4", "1-0", "2-0"], "salt": "04d05eb9704cfd80d66413d5758d0033"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 3, 1798280046.9313123, '{"kind": "moved", "move": "1 plays 9-4 on 1"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 4, 1798280046.9461076, '{"kind": "moved", "move": "2 plays wild as 9-8 on 2"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 5, 1798280046.9732535, '{"kind": "moved", "move": "0 plays 9-7 on 0"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 6, 1798280046.9956176, '{"kind": "moved", "move": "1 plays 9-0 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 7, 1798280047.0090249, '{"kind": "moved", "move": "2 plays 8-4 on 2"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 8, 1798280047.02974, '{"kind": "moved", "move": "0 plays 7-2 on 0"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 9, 1798280047.0518093, '{"kind": "moved", "move": "1 plays 0-6 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 10, 1798280047.0604613, '{"kind": "moved", "move": "2 plays 4-4 on 2"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 11, 1798280047.0733788, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 12, 1798280047.0853162, '{"kind": "moved", "move": "2 plays 4-6 on 2"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 13, 1798280047.1033049, '{"kind": "moved", "move": "0 plays 2-9 on 0"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 14, 1798280047.1254237, '{"kind": "moved", "move": "1 plays 6-3 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 15, 1798280047.1309676, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 16, 1798280047.1499252, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 17, 1798280047.1696515, '{"kind": "moved", "move": "0 plays 3-8 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 18, 1798280047.1931493, '{"kind": "moved", "move": "1 plays derail taking 8-2 7-0 5-0"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 19, 1798280047.1992848, '{"kind": "moved", "move": "2 plays 8-1 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 20, 1798280047.223921, '{"kind": "moved", "move": "0 plays 1-7 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 21, 1798280047.2450457, '{"kind": "moved", "move": "1 plays 7-0 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 22, 1798280047.2615867, '{"kind": "moved", "move": "2 plays 0-5 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 23, 1798280047.2783372, '{"kind": "moved", "move": "0 plays 5-3 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 24, 1798280047.2990456, '{"kind": "moved", "move": "1 plays 3-0 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 25, 1798280047.3042934, '{"kind": "moved", "move": "2 plays 0-0 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 26, 1798280047.3169477, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 27, 1798280047.328567, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 28, 1798280047.346005, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 29, 1798280047.3686209, '{"kind": "moved", "move": "0 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 30, 1798280047.3969405, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 31, 1798280047.417541, '{"kind": "moved", "move": "1 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 32, 1798280047.4227085, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 33, 1798280047.4411266, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 34, 1798280047.4578924, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 36, 1798280047.4925177, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 38, 1798280047.522234, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 39, 1798280047.5365348, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 41, 1798280047.5815327, '{"kind": "moved", "move": "0 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 43, 1798280047.6271355, '{"kind": "moved", "move": "1 plays wild as 0-0 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 45, 1798280047.673339, '{"kind": "moved", "move": "1 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 48, 1798280047.7091312, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 50, 1798280047.7526138, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 52, 1798280047.7880046, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 53, 1798280047.799625, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 55, 1798280047.8323307, '{"kind": "moved", "move": "0 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 57, 1798280047.8687744, '{"kind": "moved", "move": "1 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 60, 1798280047.9029357, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 62, 1798280047.939558, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 64, 1798280047.9648304, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 65, 1798280047.9765334, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 67, 1798280048.017412, '{"kind": "moved", "move": "0 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 69, 1798280048.0586884, '{"kind": "moved", "move": "1 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 72, 1798280048.0983608, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 74, 1798280048.140449, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 76, 1798280048.1700149, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 77, 1798280048.190449, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 79, 1798280048.2287579, '{"kind": "moved", "move": "0 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 81, 1798280048.2847137, '{"kind": "moved", "move": "1 plays 0-8 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 83, 1798280048.3135133, '{"kind": "moved", "move": "0 plays 9-6 on 0"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 85, 1798280048.3476336, '{"kind": "moved", "move": "2 plays 9-5 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 87, 1798280048.3858783, '{"kind": "moved", "move": "0 plays 5-8 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 89, 1798280048.4300592, '{"kind": "moved", "move": "0 plays 8-2 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 91, 1798280048.4641378, '{"kind": "moved", "move": "1 plays 2-3 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 93, 1798280048.5112906, '{"kind": "moved", "move": "0 plays 6-2 on 0"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 95, 1798280048.537506, '{"kind": "moved", "move": "1 plays 3-7 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 98, 1798280048.595778, '{"kind": "moved", "move": "1 plays trade with 0 giving 7-6 taking twist"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 100, 1798280048.6256049, '{"kind": "moved", "move": "2 plays 5-5 on 2"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 101, 1798280048.6369758, '{"kind": "moved", "move": "2 plays 5-1 on 2"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 103, 1798280048.6795037, '{"kind": "moved", "move": "0 plays derail taking 9-1 draw 1-1"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 104, 1798280048.6942344, '{"kind": "moved", "move": "2 plays 4-2 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 106, 1798280048.7361124, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 108, 1798280048.778295, '{"kind": "moved", "move": "1 plays twist on 0"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 110, 1798280048.8041074, '{"kind": "moved", "move": "0 plays skip on 1"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 113, 1798280048.8413465, '{"kind": "moved", "move": "0 plays 1-9 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 115, 1798280048.8805406, '{"kind": "moved", "move": "1 plays 9-3 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 119, 1798280048.925439, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 121, 1798280048.9655097, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 123, 1798280048.99026, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 124, 1798280049.0019522, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 126, 1798280049.037117, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 128, 1798280049.0646143, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 129, 1798280049.0728223, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 131, 1798280049.094903, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 132, 1798280049.104317, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 134, 1798280049.1411588, '{"kind": "moved", "move": "1 plays 5-6 on 2"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 136, 1798280049.1645665, '{"kind": "moved", "move": "0 plays 6-1 on 2"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 140, 1798280049.2155838, '{"kind": "moved", "move": "1 plays 8-3 on 1"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 141, 1798280049.2289891, '{"kind": "moved", "move": "2 plays wild as 8-7 on 2"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 143, 1798280049.2639902, '{"kind": "moved", "move": "1 plays 3-4 on 1"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 144, 1798280049.2752805, '{"kind": "moved", "move": "2 plays derail taking 6-3 reverse 7-1"}');
INSERT INTO public.events VALUES ('qzanuez7fckb', 0, 1798280049.294226, '{"kind": "opened", "rules": {"preset": "classic", "rounds": 1}, "seats": [{"name": "Ada", "bot": null, "claim": {"person": 0, "token_hash": "d865acf6163f54c740df5635fb1749905b674d1e9529fc913b9fa483b8d81c73", "player_hash": "51e0b73139f0d1b559e834e05ba2f0bfaa511bec94d3eb5ba6fc1311c994c44b", "offer_hash": null}}, {"name": null, "bot": null, "claim": null}, {"name": "Rosa", "bot": "greedy", "claim": null}], "allowed": {"oracle": true, "aids": true, "take_back": false}, "host_starts": false, "local": false, "code": "KSTDNN", "family": null}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 35, 1798280047.4724655, '{"kind": "moved", "move": "0 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 37, 1798280047.5130656, '{"kind": "moved", "move": "1 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 40, 1798280047.554217, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 42, 1798280047.6023319, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 44, 1798280047.6534352, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 46, 1798280047.6780584, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 47, 1798280047.6905594, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 49, 1798280047.7314074, '{"kind": "moved", "move": "0 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 51, 1798280047.7760174, '{"kind": "moved", "move": "1 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 54, 1798280047.8144422, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 56, 1798280047.8504827, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 58, 1798280047.8762743, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 59, 1798280047.8872454, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 61, 1798280047.9216285, '{"kind": "moved", "move": "0 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 63, 1798280047.9593022, '{"kind": "moved", "move": "1 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 66, 1798280047.9981737, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 68, 1798280048.0384583, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 70, 1798280048.0681376, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 71, 1798280048.0791478, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 73, 1798280048.1197524, '{"kind": "moved", "move": "0 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 75, 1798280048.1647298, '{"kind": "moved", "move": "1 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 78, 1798280048.2086957, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 80, 1798280048.2577481, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 82, 1798280048.2931838, '{"kind": "moved", "move": "2 plays 8-9 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 84, 1798280048.3354533, '{"kind": "moved", "move": "1 plays draw on 0"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 86, 1798280048.364662, '{"kind": "moved", "move": "0 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 88, 1798280048.4078367, '{"kind": "moved", "move": "1 plays reverse"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 90, 1798280048.4455981, '{"kind": "moved", "move": "2 plays 6-8 on 2"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 92, 1798280048.4860005, '{"kind": "moved", "move": "0 plays 6-6 on 0"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 94, 1798280048.5204241, '{"kind": "moved", "move": "2 plays 8-7 on 2"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 96, 1798280048.5587535, '{"kind": "moved", "move": "0 plays 7-4 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 97, 1798280048.5722165, '{"kind": "moved", "move": "2 plays 7-5 on 2"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 99, 1798280048.6176555, '{"kind": "moved", "move": "0 plays 2-5 on 0"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 102, 1798280048.658029, '{"kind": "moved", "move": "1 plays twist on 0"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 105, 1798280048.7149386, '{"kind": "moved", "move": "1 plays draw on 0"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 107, 1798280048.7574914, '{"kind": "moved", "move": "0 plays reverse"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 109, 1798280048.787299, '{"kind": "moved", "move": "2 plays 1-4 on 2"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 111, 1798280048.8149188, '{"kind": "moved", "move": "2 plays 2-2 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 112, 1798280048.8250487, '{"kind": "moved", "move": "2 plays 2-1 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 114, 1798280048.8605018, '{"kind": "moved", "move": "1 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 116, 1798280048.8887906, '{"kind": "moved", "move": "2 plays 3-3 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 117, 1798280048.897157, '{"kind": "moved", "move": "2 draws"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 118, 1798280048.9076474, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 120, 1798280048.9464447, '{"kind": "moved", "move": "0 plays 3-4 on mexican"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 122, 1798280048.9837654, '{"kind": "moved", "move": "1 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 125, 1798280049.0179052, '{"kind": "moved", "move": "0 plays 4-0 on 1"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 127, 1798280049.0564117, '{"kind": "moved", "move": "1 plays 4-5 on 2"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 130, 1798280049.0895202, '{"kind": "moved", "move": "0 plays skip on 1"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 133, 1798280049.1222215, '{"kind": "moved", "move": "0 plays trade with 1 giving 7-6 taking 6-1"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 135, 1798280049.1472208, '{"kind": "moved", "move": "2 passes"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 137, 1798280049.1830137, '{"kind": "readied", "seat": 0}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 138, 1798280049.1955583, '{"kind": "readied", "seat": 1}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 139, 1798280049.1955583, '{"kind": "dealt", "hands": [["8-5", "8-0", "6-2", "6-1", "5-3", "3-2", "twist"], ["9-2", "8-3", "7-4", "4-3", "2-1", "1-0", "draw"], ["8-6", "8-2", "7-5", "7-3", "6-0", "3-0", "skip"]], "boneyard": ["7-7", "3-1", "2-0", "2-2", "twist", "9-5", "9-3", "1-1", "7-0", "trade", "7-2", "wild", "9-1", "wild", "5-5", "8-4", "4-1", "6-5", "skip", "5-1", "4-2", "9-4", "9-0", "9-7", "5-0", "4-4", "derail", "6-6", "7-1", "9-9", "4-0", "5-2", "6-3", "8-7", "5-4", "reverse", "reverse", "8-8", "8-1", "draw", "6-4", "trade", "7-6", "9-6", "3-3", "9-8", "0-0", "derail"], "salt": "63bb70719f590d1212d2acbcba287c57"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 142, 1798280049.2447386, '{"kind": "moved", "move": "0 plays 8-7 on 0"}');
INSERT INTO public.events VALUES ('qzanuez7fckb', 1, 1798280049.3128488, '{"kind": "arranged", "rules": {"preset": "classic", "rounds": 1}, "seats": [{"name": "Ada", "bot": null, "claim": {"person": 0, "token_hash": "d865acf6163f54c740df5635fb1749905b674d1e9529fc913b9fa483b8d81c73", "player_hash": "51e0b73139f0d1b559e834e05ba2f0bfaa511bec94d3eb5ba6fc1311c994c44b", "offer_hash": null}}, {"name": "Ben", "bot": null, "claim": {"person": 1, "token_hash": "5ad9f0162a9bd0982fd6dba13e03ed37fd95b8291b7e2d1c77332f1b647c8ba5", "player_hash": "812738f1ba57f1ada25512f561acf23e31b24d727d047f04c1c642c2bbd9d00a", "offer_hash": null}}, {"name": "Rosa", "bot": "greedy", "claim": null}]}');
INSERT INTO public.events VALUES ('qzanuez7fckb', 2, 1798280049.3128488, '{"kind": "dealt", "hands": [["12-9", "12-2", "11-8", "11-4", "11-3", "10-4", "10-0", "9-2", "8-4", "8-2", "6-2", "4-3", "4-1", "3-1", "2-2"], ["11-11", "11-6", "11-5", "11-0", "10-7", "10-3", "10-2", "8-5", "8-1", "7-5", "7-0", "6-5", "3-2", "2-1", "1-0"], ["12-10", "12-1", "11-9", "11-7", "10-9", "9-9", "9-8", "9-5", "9-0", "8-8", "8-0", "7-7", "6-6", "5-0", "4-0"]], "boneyard": ["4-2", "8-7", "2-0", "6-1", "6-3", "6-0", "12-5", "5-1", "7-1", "12-7", "5-2", "7-6", "11-2", "7-4", "10-8", "11-1", "4-4", "9-7", "10-10", "8-6", "9-1", "5-3", "6-4", "7-3", "10-5", "12-8", "10-1", "10-6", "12-11", "5-4", "0-0", "1-1", "7-2", "8-3", "5-5", "12-3", "12-4", "3-3", "11-10", "9-6", "3-0", "9-4", "12-0", "9-3", "12-6", "12-12"], "salt": "0e0a9b39c603ec872a231a4bdb0fc2f6"}');
INSERT INTO public.events VALUES ('f7fz35pgrsx4', 145, 1798280049.5138817, '{"kind": "seated", "seat": 1, "name": "Ben", "bot": null, "claim": {"person": 1, "token_hash": "148af6b3d4a8b660fc05bbf274fa2ef3d40563a42d73d32e1dcd9b9feb396d8a", "player_hash": "812738f1ba57f1ada25512f561acf23e31b24d727d047f04c1c642c2bbd9d00a", "offer_hash": "e22a91f1cd6ee4995ea89ea105369401c33586d4aad3925f2c7111eadc86d084"}}');
INSERT INTO public.families VALUES ('kyqrz45sdsud', 'The Müllers');
INSERT INTO public.kept_rules VALUES ('3dd644ddaa5798b4', '51e0b73139f0d1b559e834e05ba2f0bfaa511bec94d3eb5ba6fc1311c994c44b', false, 'Sundays', '{"preset": "traditional", "set": 9, "doubles": "free"}');
INSERT INTO public.pads VALUES ('xkfv76shwyb4', '51e0b73139f0d1b559e834e05ba2f0bfaa511bec94d3eb5ba6fc1311c994c44b', 1798280049.410691, 4, '{"rules": {"preset": "deluxe", "rounds": 3}, "missed": "highest", "players": [{"id": 0, "name": "Greta", "entries": {"0": 0, "1": 31}}, {"id": 1, "name": "Zo\u00eb", "entries": {"0": ["12-5", "wild", "0-0"]}}, {"id": 2, "name": "=Hal", "entries": {"0": "sat_out"}}]}');
INSERT INTO public.records VALUES ('0d4ff14112a3732cdcf02bdb', 1798280049.4883256, '{"format": "mexican-train/1", "rules": {"preset": "classic", "set": 6, "rounds": 2}, "players": ["Ada", "Zo\u00eb", "Cy"], "rounds": [{"hands": [["6-5", "6-2", "6-1", "4-1", "4-0", "1-0"], ["6-6", "5-4", "5-2", "4-3", "3-3", "2-2"], ["6-0", "5-1", "4-2", "3-1", "3-0", "0-0"]], "boneyard": ["5-5", "4-4", "5-0", "2-0", "3-2", "1-1", "6-3", "6-4", "5-3", "2-1"], "moves": ["1 draws", "1 passes", "2 plays 6-0 on 2", "0 plays 6-5 on 1", "1 plays 5-4 on 1", "2 plays 0-0 on 2", "2 plays 0-3 on 2", "0 plays 6-1 on mexican", "1 plays 4-3 on 1", "2 plays 1-5 on mexican", "0 plays 6-2 on 0", "1 plays 5-5 on mexican", "1 plays 5-2 on mexican", "2 plays 3-1 on 2", "0 draws", "0 passes", "1 plays 2-2 on 0", "1 draws", "1 passes", "2 plays 2-4 on 0"]}, {"hands": [["6-4", "5-4", "4-1", "3-3", "1-1", "1-0"], ["6-1", "5-3", "5-0", "4-0", "2-2", "2-1"], ["6-3", "5-1", "4-4", "3-2", "3-1", "2-0"]], "boneyard": ["6-2", "4-3", "3-0", "6-0", "4-2", "6-5", "5-2", "5-5", "6-6", "0-0"], "moves": ["2 plays 5-1 on 2", "0 plays 5-6 on 0", "1 plays 5-3 on 1", "2 plays 1-3 on 2", "0 plays 5-4 on mexican", "1 plays 4-0 on mexican", "2 plays 0-2 on mexican", "0 plays 6-4 on 0", "1 plays 2-5 on mexican", "2 plays 3-4 on 2", "0 plays 4-1 on 0", "1 plays 5-0 on mexican", "2 plays 4-2 on 2", "0 plays 1-1 on 0", "0 plays 1-0 on 0", "1 plays 0-6 on mexican", "2 plays 2-3 on 2", "0 plays 0-3 on 0", "1 plays 6-1 on mexican", "2 plays 3-6 on 2", "0 plays 3-3 on 0"]}]}');
INSERT INTO public.reviews VALUES ('6waeqkv3d42y', 0, 0, 29.08, '{"decisions": [{"index": 3, "played": "0 plays 6-5 on 0", "best": "0 plays trade with 1 giving 5-3", "loss": 0.0, "error": 0.43, "verdict": "fine", "reason": null, "moves": []}, {"index": 8, "played": "0 plays 5-4 on 0", "best": "0 plays trade with 1 giving 6-4", "loss": 1.7, "error": 0.41, "verdict": "fine", "reason": null, "moves": []}, {"index": 12, "played": "0 plays 6-4 on mexican", "best": "0 plays trade with 2 giving 6-4", "loss": 5.05, "error": 0.65, "verdict": "mistake", "reason": "The better move sheds 30 points now, while Ben is down to 3.", "moves": [{"move": "0 plays trade with 2 giving 6-4", "loss": 0.0, "verdict": "best"}, {"move": "0 plays trade with 1 giving 5-3", "loss": 0.0, "verdict": "fine"}, {"move": "0 plays trade with 2 giving trade", "loss": 0.0, "verdict": "fine"}, {"move": "0 plays trade with 2 giving skip", "loss": 0.0, "verdict": "fine"}, {"move": "0 plays trade with 1 giving 4-1", "loss": 0.0, "verdict": "fine"}, {"move": "0 plays trade with 1 giving skip", "loss": 0.0, "verdict": "fine"}, {"move": "0 plays trade with 1 giving trade", "loss": 0.0, "verdict": "fine"}, {"move": "0 plays skip on 2", "loss": 0.0, "verdict": "fine"}, {"move": "0 plays trade with 2 giving 5-3", "loss": 1.41, "verdict": "fine"}, {"move": "0 plays trade with 1 giving 6-4", "loss": 1.43, "verdict": "fine"}, {"move": "0 plays trade with 2 giving 4-1", "loss": 1.75, "verdict": "fine"}, {"move": "0 plays 6-4 on mexican", "loss": 5.05, "verdict": "mistake"}, {"move": "0 plays skip on 1", "loss": 5.22, "verdict": "mistake"}, {"move": "0 plays 5-3 on 0", "loss": 6.73, "verdict": "mistake"}]}, {"index": 15, "played": "0 plays 5-3 on 0", "best": "0 plays trade with 1 giving trade", "loss": 17.55, "error": 1.68, "verdict": "blunder", "reason": "The better move sheds 30 points now, while Ben is down to 2.", "moves": [{"move": "0 plays trade with 1 giving trade", "loss": 0.0, "verdict": "best"}, {"move": "0 plays trade with 2 giving skip", "loss": 0.0, "verdict": "fine"}, {"move": "0 plays trade with 2 giving trade", "loss": 0.0, "verdict": "fine"}, {"move": "0 plays skip on 1", "loss": 2.37, "verdict": "slip"}, {"move": "0 plays trade with 1 giving skip", "loss": 4.64, "verdict": "slip"}, {"move": "0 plays trade with 2 giving 5-3", "loss": 6.13, "verdict": "mistake"}, {"move": "0 plays trade with 2 giving 4-1", "loss": 6.52, "verdict": "mistake"}, {"move": "0 plays trade with 1 giving 4-1", "loss": 6.6, "verdict": "mistake"}, {"move": "0 plays trade with 1 giving 5-3", "loss": 8.56, "verdict": "mistake"}, {"move": "0 plays 3-5 on mexican", "loss": 10.0, "verdict": "blunder"}, {"move": "0 plays 5-3 on 0", "loss": 17.55, "verdict": "blunder"}, {"move": "0 plays skip on 2", "loss": 20.75, "verdict": "blunder"}]}, {"index": 21, "played": "0 plays skip on 1", "best": "0 plays trade with 2 giving skip", "loss": 1.97, "error": 0.57, "verdict": "fine", "reason": null, "moves": []}, {"index": 23, "played": "0 plays trade with 1 giving 4-1 taking 5-5", "best": "0 plays trade with 1 giving 4-1", "loss": 0.0, "error": 0.0, "verdict": "best", "reason": null, "moves": []}, {"index": 29, "played": "0 plays trade with 1 giving 5-5 taking 5-1", "best": "0 plays trade with 1 giving 5-5", "loss": 0.0, "error": 0.0, "verdict": "best", "reason": null, "moves": []}, {"index": 34, "played": "0 plays 3-4 on 0", "best": "0 plays 3-4 on mexican", "loss": 2.81, "error": 0.31, "verdict": "slip", "reason": "The better move lets you go out more often: 62% of the time.", "moves": [{"move": "0 plays 3-4 on mexican", "loss": 0.0, "verdict": "best"}, {"move": "0 plays 3-4 on 0", "loss": 2.81, "verdict": "slip"}]}, {"index": 40, "played": "0 plays 1-5 on 2", "best": "0 plays 1-5 on 2", "loss": 0.0, "error": 0.0, "verdict": "best", "reason": null, "moves": []}], "swings": [{"cause": "deal", "start": 0, "end": 0, "luck": 0.34}, {"cause": "others", "start": 0, "end": 3, "luck": -0.32}, {"cause": "others", "start": 4, "end": 7, "luck": 1.95}, {"cause": "draws", "start": 7, "end": 8, "luck": -0.53}, {"cause": "others", "start": 9, "end": 12, "luck": -1.63}, {"cause": "others", "start": 13, "end": 15, "luck": 1.09}, {"cause": "others", "start": 16, "end": 21, "luck": 21.03}, {"cause": "others", "start": 22, "end": 23, "luck": 1.31}, {"cause": "others", "start": 23, "end": 29, "luck": 3.99}, {"cause": "others", "start": 29, "end": 33, "luck": -3.59}, {"cause": "draws", "start": 33, "end": 34, "luck": 0.58}, {"cause": "others", "start": 35, "end": 40, "luck": 5.14}]}');
INSERT INTO public.reviews VALUES ('6waeqkv3d42y', 0, 1, 10.02, '{"decisions": [{"index": 3, "played": "0 plays 5-4 on 0", "best": "0 plays 5-3 on 0", "loss": 1.54, "error": 0.58, "verdict": "fine", "reason": null, "moves": []}, {"index": 16, "played": "0 plays 5-3 on 2", "best": "0 plays 1-3 on 0", "loss": 5.93, "error": 0.68, "verdict": "mistake", "reason": "The better move lets you go out more often: 42% of the time.", "moves": [{"move": "0 plays 1-3 on 0", "loss": 0.0, "verdict": "best"}, {"move": "0 plays 1-0 on 0", "loss": 0.0, "verdict": "fine"}, {"move": "0 plays 5-0 on 2", "loss": 2.35, "verdict": "slip"}, {"move": "0 plays 5-2 on 2", "loss": 4.9, "verdict": "slip"}, {"move": "0 plays 5-3 on 2", "loss": 5.93, "verdict": "mistake"}]}, {"index": 21, "played": "0 plays 5-2 on 1", "best": "0 plays 1-0 on 0", "loss": 2.55, "error": 0.51, "verdict": "slip", "reason": "Your move broke a chain of 5 for your own train.", "moves": [{"move": "0 plays 1-0 on 0", "loss": 0.0, "verdict": "best"}, {"move": "0 plays 1-3 on 0", "loss": 2.15, "verdict": "slip"}, {"move": "0 plays 5-2 on 1", "loss": 2.55, "verdict": "slip"}, {"move": "0 plays 5-0 on 1", "loss": 6.12, "verdict": "mistake"}]}, {"index": 25, "played": "0 plays 5-0 on mexican", "best": "0 plays 1-3 on 0", "loss": 0.0, "error": 0.41, "verdict": "fine", "reason": null, "moves": []}, {"index": 28, "played": "0 plays 1-3 on 0", "best": "0 plays 1-3 on 0", "loss": 0.0, "error": 0.0, "verdict": "best", "reason": null, "moves": []}], "swings": [{"cause": "deal", "start": 0, "end": 0, "luck": -1.12}, {"cause": "others", "start": 0, "end": 3, "luck": 0.85}, {"cause": "others", "start": 4, "end": 6, "luck": -0.3}, {"cause": "draws", "start": 6, "end": 7, "luck": 0.97}, {"cause": "others", "start": 8, "end": 10, "luck": -0.99}, {"cause": "draws", "start": 10, "end": 11, "luck": -2.04}, {"cause": "others", "start": 12, "end": 16, "luck": 1.2}, {"cause": "others", "start": 17, "end": 21, "luck": -3.84}, {"cause": "others", "start": 22, "end": 25, "luck": -6.72}, {"cause": "others", "start": 26, "end": 28, "luck": 1.73}, {"cause": "others", "start": 29, "end": 34, "luck": -2.12}, {"cause": "others", "start": 35, "end": 36, "luck": -3.99}]}');
INSERT INTO public.tables VALUES ('6waeqkv3d42y', 'RBRMZH', 'kyqrz45sdsud', false, 1798280040.4134805, 1798280043.846575, 83, true, '{"players": ["Ada", "Ben", "Rosa"], "bots": [null, null, "greedy"], "rules": {"preset": "deluxe", "set": 6, "rounds": 2}, "allowed": {"oracle": true, "aids": true, "take_back": false}, "started": true, "round": 1, "round_count": 2, "totals": [20, 65, 4], "winners": [2], "assisted": false, "daily": null, "scores": [[0, 23, 4], [20, 42, 0]], "dealt": [{"station": 0, "doubles": 3, "double_blank": 1}, {"station": 2, "doubles": 3, "double_blank": 0}, {"station": 0, "doubles": 4, "double_blank": 1}]}');
INSERT INTO public.tables VALUES ('qzanuez7fckb', 'KSTDNN', NULL, false, 1798280049.294226, 1798280049.3128488, 2, false, '{"players": ["Ada", "Ben", "Rosa"], "bots": [null, null, "greedy"], "rules": {"preset": "classic", "rounds": 1}, "allowed": {"oracle": true, "aids": true, "take_back": false}, "started": true, "round": 0, "round_count": 1, "totals": [0, 0, 0], "winners": [], "assisted": false, "daily": null}');
INSERT INTO public.tables VALUES ('f7fz35pgrsx4', 'WWMBKC', NULL, false, 1798280046.8836322, 1798280049.5138817, 145, false, '{"players": ["Ada", "Ben", "Rosa"], "bots": [null, null, "greedy"], "rules": {"preset": "deluxe", "set": 9, "rounds": 3}, "allowed": {"oracle": true, "aids": true, "take_back": false}, "started": true, "round": 1, "round_count": 3, "totals": [0, 27, 25], "winners": [], "assisted": false, "daily": null}');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (table_id, seat);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (table_id, seq);
ALTER TABLE ONLY public.families
    ADD CONSTRAINT families_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kept_rules
    ADD CONSTRAINT kept_rules_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pads
    ADD CONSTRAINT pads_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pars
    ADD CONSTRAINT pars_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.player_values
    ADD CONSTRAINT player_values_pkey PRIMARY KEY (player_hash, key);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (game_id, seat, round);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
CREATE INDEX ix_claims_player_hash ON public.claims USING btree (player_hash);
CREATE INDEX ix_kept_rules_player_hash ON public.kept_rules USING btree (player_hash);
CREATE INDEX ix_pads_player_hash ON public.pads USING btree (player_hash);
CREATE UNIQUE INDEX ix_tables_code ON public.tables USING btree (code);
CREATE INDEX ix_tables_family_id ON public.tables USING btree (family_id);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_family_id_fkey FOREIGN KEY (family_id) REFERENCES public.families(id);
