"""Which addresses the bot may connect to. Anyone can hand it a link, and it runs inside somebody's network."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from yarl import URL

from services.base.errors import Refusal

MAX_URL_LENGTH = 2000

_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# Python calls these global. The first is for protocols' own use, and the second is Azure's line to its host.
_NOT_PUBLIC = (ip_network("192.0.0.0/24"), ip_network("168.63.129.16/32"))


def parse_url(text: str) -> URL:
    """An http or https address, without its fragment."""
    with suppress(ValueError):
        url = URL(text.strip())
        if url.scheme in ("http", "https") and url.host and url.port and len(text) <= MAX_URL_LENGTH:
            return url.with_fragment(None)
    raise Refusal("web-bad-address")


def with_scheme(address: str) -> str:
    """Add https:// if need be, since people, and the models that copy them, write a bare "example.com"."""
    return address if "://" in address else f"https://{address}"


def is_public(address: str) -> bool:
    """Whether an IP address is on the internet. An IPv6 address that carries an IPv4 one is judged by that."""
    try:
        ip = ip_address(address)
    except ValueError:
        return False
    if isinstance(ip, IPv6Address):
        carried = IPv4Address(ip.packed[-4:]) if ip in _NAT64 else ip.ipv4_mapped or ip.sixtofour
        return is_public(str(carried)) if carried else ip in _GLOBAL_UNICAST and ip.is_global
    return ip.is_global and not ip.is_multicast and not any(ip in network for network in _NOT_PUBLIC)


def is_listed(url: URL, hosts: Iterable[str]) -> bool:
    """Whether a URL is on one of `hosts`. Each is a `host`, which stands for all its ports, or a `host:port`."""
    for entry in hosts:
        with suppress(ValueError):
            name = entry.rpartition("://")[2].rstrip("/")
            listed = URL(f"//[{name}]" if name.count(":") > 1 and "[" not in name else f"//{name}")
            if listed.raw_host == url.raw_host and listed.explicit_port in (None, url.port):
                return True
    return False
