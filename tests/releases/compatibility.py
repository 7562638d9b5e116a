"""What counts as a break between two descriptions of an interface. An addition never does.

A description has up to three parts: `parameters`, which callers give; `shapes`, the types of what
they get back; and `values`, which must stay just as they are.
"""

from math import inf

ABSENT = object()


def breaks(old, new):
    return [
        *parameter_breaks(old.get("parameters", {}), new.get("parameters", {})),
        *shape_breaks(old.get("shapes", {}), new.get("shapes", {})),
        *value_breaks(old.get("values", {}), new.get("values", {})),
    ]


def parameter_breaks(old, new):
    for call, before in old.items():
        if call not in new:
            yield f"{call} is gone"
            continue
        for name, now in new[call].items():
            if now.get("required") and not before.get(name, {}).get("required"):
                yield f"{call} now requires {name}"
        for name, then in before.items():
            changes = _narrowings(then, new[call][name]) if name in new[call] else ["is gone"]
            yield from (f"{call}: {name} {change}" for change in changes)


def _narrowings(then, now):
    for trait in ("position", "keyword", "default", "variable", "takes_value"):
        if trait in then and now.get(trait, ABSENT) != then[trait]:
            yield f"had the {trait} {then[trait]!r}, and has {now.get(trait)!r}"
    if "types" in now and not set(then.get("types", ["any"])) <= set(now["types"]):
        yield f"took {then.get('types', 'anything')}, and takes {now['types']}"
    if now.get("min", -inf) > then.get("min", -inf) or now.get("max", inf) < then.get("max", inf):
        yield "has a narrower range"


def shapes_of(samples):
    """From lists of examples by name, the types found at each path, such as `view.hand[]`."""
    return {path: types for name, found in samples.items() for path, types in _paths(name, found)}


def _paths(path, values):
    if not values:
        return
    yield path, "|".join(sorted({_type_of(value) for value in values}))
    yield from _paths(f"{path}[]", [item for v in values if isinstance(v, list) for item in v])
    objects = [value for value in values if isinstance(value, dict)]
    for field in sorted({key for one in objects for key in one if key.isidentifier()}):
        yield from _paths(f"{path}.{field}", [one.get(field, ABSENT) for one in objects])
    # Keys such as "1" and "6-2" are data.
    keyed = [value for one in objects for key, value in one.items() if not key.isidentifier()]
    yield from _paths(f"{path}[key]", keyed)


def _type_of(value):
    if value is ABSENT:
        return "absent"
    return next((kind for kind in (dict, str) if isinstance(value, kind)), type(value)).__name__


def shape_breaks(old, new):
    for path, listed in old.items():
        then = set(listed.split("|"))
        if path in new:
            allowed = then | ({"int"} if "float" in then else set())
            # What was only ever seen as None may have had any type.
            if then != {"NoneType"} and not set(new[path].split("|")) <= allowed:
                yield f"{path} was {listed}, and is {new[path]}"
        elif "absent" not in then and _must_be_seen(path, then, new):
            yield f"{path} is gone"


def _must_be_seen(path, types, new):
    """In a random game, a list of strings may stay empty and an optional object may stay None."""
    if path.endswith("[]"):
        return "dict" in types and path.removesuffix("[]") in new
    parent = path.removesuffix("[key]") if path.endswith("[key]") else path.rpartition(".")[0]
    return not parent or "dict" in new.get(parent, "")


def value_breaks(old, new, path=""):
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from value_breaks(value, new[key], f"{path}/{key}")
            else:
                yield f"{path}/{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from value_breaks(*pair, f"{path}/{index}")
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield f"{path} was {old!r}, and is {new!r}"
