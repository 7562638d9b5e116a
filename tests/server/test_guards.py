"""Hosts, origins and limits. Each test that spends an allowance does so under its own address."""

import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest

from mexican_train import BadInputError
from mexican_train.server import limits
from mexican_train.server.limits import LeakyBucket, RateLimits, client_address
from mexican_train.server.plumbing.hosts import lan_addresses, read_public_url
from mexican_train.tables.errors import TooManyError
from tests.serving import Server, script_of
from tests.support import record_of

WAITING = {"seats": [{"name": "Ada"}, {}]}


def through_a_proxy(client):
    return {"X-Forwarded-For": client}


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("192.168.1.20:8712", 200),
        ("[fe80::1]:8712", 200),
        ("Kitchen-PC.local", 200),
        ("rebound.example", 403),
        ("localhost.rebound.example", 403),
        ("[", 403),
    ],
)
def test_the_server_answers_only_to_names_that_no_other_site_could_own(server, host, status):
    assert server.http.get("/", headers={"Host": host}).status_code == status


@pytest.mark.parametrize("path", ["/", "/web/icon.svg", "/api/tables/nowhere", "/nowhere"])
def test_every_reply_forbids_scripts_from_elsewhere_and_inline(server, path):
    policy = server.http.get(path).headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_script_is_sent_without_the_headers_that_only_documents_need(server):
    headers = server.http.get(script_of(server)).headers
    assert headers["x-content-type-options"] == "nosniff"
    assert "content-security-policy" not in headers


def test_a_body_sent_in_chunks_meets_the_limit_too(server):
    seat = server.stage(record_of("6-6 6-1", "6-5 5-4"))
    for path in ("/api/tables", f"/api/tables/{seat.id}/moves"):
        assert server.http.post(path, content=iter([b" " * 9000] * 2)).status_code == 413


@pytest.mark.parametrize(
    "path", ["/api/tables/%00/record", "/page/families/%00", "/page/codes/%00"]
)
def test_an_address_that_no_database_could_look_up_is_just_not_found(server, path):
    assert server.http.get(path).status_code == 404


def test_wrong_codes_are_limited_for_the_real_client_and_right_ones_are_free(server):
    code = server.open(*WAITING["seats"]).view()["code"]

    def tried(code, client):
        return server.http.get(f"/page/codes/{code}", headers=through_a_proxy(client)).status_code

    assert {tried(code, "198.51.100.1") for _ in range(70)} == {200}
    assert {tried("A", "198.51.100.1") for _ in range(60)} == {404}
    # A client can put what it likes before the address that the proxy adds.
    assert 429 in {tried("A", f"192.0.2.{n}, 198.51.100.1") for n in range(5)}
    assert tried(code, "198.51.100.2") == 200


def test_new_tables_are_limited_for_each_address_but_not_for_the_servers_own_machine(server):
    def opened(headers):
        return server.http.post("/api/tables", json=WAITING, headers=headers)

    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(opened, [through_a_proxy("198.51.100.3")] * 130))
    refused = [reply for reply in replies if reply.status_code != 201]
    assert 0 < len(refused) <= 10
    assert (refused[0].status_code, "Too many tables" in refused[0].text) == (429, True)
    assert opened(through_a_proxy("198.51.100.4")).status_code == opened({}).status_code == 201


def test_an_allowance_comes_back_with_time(monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    now, allowance = 0, LeakyBucket(10, minutes=1, refusal="Enough.")
    allowance.charge("a", 10)
    with pytest.raises(TooManyError, match="Enough"):
        allowance.take("a")
    now = 6
    allowance.take("a")
    with pytest.raises(TooManyError):
        allowance.take("a")


def test_a_big_family_behind_one_address_meets_no_limit_all_day(monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: clock[0])
    rates, clock = RateLimits(), [0]
    for second in range(0, 12 * 3600, 3):
        clock[0] = second
        # Two tables, at which everyone asks the Oracle and rearranges their hand on every turn.
        for allowance, every, count in [
            (rates.oracle_seconds, 3, 2),
            (rates.changes, 3, 16),
            (rates.tables, 600, 8),
            (rates.guesses, 1800, 30),
        ]:
            for _ in range(count * (second % every == 0)):
                allowance.take("home")  # It raises if the limit is reached.


def test_an_address_may_hold_only_so_many_sockets_at_once(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOCKETS", 1)
    server_limits = RateLimits()
    for _ in range(2):
        with (
            server_limits.socket("a"),
            server_limits.socket("b"),
            pytest.raises(TooManyError),
            server_limits.socket("a"),
        ):
            pass


@pytest.mark.parametrize(
    ("host", "counted_as"),
    [("2001:db8::1:2", "2001:db8::/64"), ("::ffff:192.0.2.1", "192.0.2.1"), ("192.0.2.1",) * 2],
)
def test_a_homes_ipv6_addresses_count_as_one(host, counted_as):
    assert client_address(SimpleNamespace(client=SimpleNamespace(host=host))) == counted_as


def test_behind_a_proxy_links_use_the_public_address_and_nobody_counts_as_local(tmp_path):
    with Server(tmp_path, flags=["--public-url", "HTTPS://Trains.example:443/"]) as server:
        proxied = {
            "Host": "trains.example",
            "Origin": "https://trains.example",
            "X-Forwarded-Proto": "https",
        }
        assert (
            "; secure"
            in server.http.post("/page/visit", headers=proxied).headers["set-cookie"].lower()
        )
        link = server.http.post("/page/link", json={"origin": server.url, "path": "/join"}).json()
        assert (link["url"], link["reachable"]) == ("https://trains.example/join", True)
        seat = server.stage(record_of("6-6 6-1", "6-5 5-4"))
        with httpx.Client(base_url=server.url, trust_env=False) as stranger:
            stranger.post("/page/visit")
            assert stranger.get(f"/api/tables/{seat.id}").status_code == 403


@pytest.mark.parametrize(
    "given", ["trains.example", "ftp://a.b", "https://a.b/game", "https://a:b"]
)
def test_a_public_address_that_cannot_work_is_refused(given):
    with pytest.raises(BadInputError, match=re.escape("like https://")):
        read_public_url(given)


def test_the_home_networks_address_comes_before_a_containers(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "wlan0": "192.168.1.20",
    }
    adapters = [
        SimpleNamespace(
            nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("::1", 0, 0))]
        )
        for name, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert lan_addresses() == ["192.168.1.20", "172.17.0.1"]
