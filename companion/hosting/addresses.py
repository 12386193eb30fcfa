"""Where phones can reach this machine. Interfaces are listed, and nothing is sent anywhere."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr

EVERYWHERE = "0.0.0.0"

# Containers, virtual machines and VPNs, by how their interfaces' names begin or what Windows calls them.
_VIRTUAL_PREFIXES = ("br-", "bridge", "docker", "podman", "tap", "tun", "utun", "veth", "virbr", "vmnet", "wg", "zt")
_VIRTUAL_WORDS = ("virtual", "vbox", "vmware", "vpn", "tailscale", "wireguard")
_HOME_ROUTERS = IPv4Network("192.168.0.0/16")


def network_addresses(listening_on: str) -> list[str]:
    """The addresses at which other devices can reach a server on `listening_on`, the likeliest first."""
    if not listens_everywhere(listening_on):
        return [] if ip_address(listening_on).is_loopback else [listening_on]
    found = (
        (adapter.nice_name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )
    return likeliest_first(found)


def listens_everywhere(listening_on: str) -> bool:
    return ip_address(listening_on).is_unspecified


def likeliest_first(interfaces: Iterable[tuple[str, IPv4Address]]) -> list[str]:
    """A home network comes before an office's, and both before anything virtual."""
    reachable = [(name, address) for name, address in interfaces if not (address.is_loopback or address.is_link_local)]
    reachable.sort(key=lambda found: (_is_virtual(found[0]), found[1] not in _HOME_ROUTERS, not found[1].is_private))
    return list(dict.fromkeys(str(address) for _, address in reachable))


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _is_virtual(name: str) -> bool:
    return name.lower().startswith(_VIRTUAL_PREFIXES) or any(word in name.lower() for word in _VIRTUAL_WORDS)
