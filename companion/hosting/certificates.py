"""The home server's own certificate authority, and the certificate that it signs for this machine.

A phone that installs the authority trusts it only for private addresses and names that the internet cannot have.
"""

import os
import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Self

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, load_pem_private_key
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

_PRIVATE_DOMAINS = ("localhost", "local", "home.arpa", "internal", "lan", "test")
_PRIVATE_NETWORKS = tuple(
    map(
        ip_network, ("10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1", "fc00::/7")
    )
)
_AUTHORITY_LIFE = timedelta(days=3650)
# Apple refuses more than 825 days.
_LEAF_LIFE = timedelta(days=397)
_RENEW_AHEAD = timedelta(days=30)
_CLOCK_SLACK = timedelta(days=1)
# A clock that reads earlier has been reset, which is no reason to replace the authority that phones trust.
_EARLIEST_TRUE_YEAR = 2026


@dataclass(frozen=True)
class Credential:
    """A certificate and its key, kept together in one file that only this user can read."""

    certificate: x509.Certificate
    key: ec.EllipticCurvePrivateKey

    @classmethod
    def read(cls, file: Path) -> Self | None:
        """None where the file is missing or damaged, or its certificate is about to expire or not yet valid."""
        try:
            pem = file.read_bytes()
            certificate, key = x509.load_pem_x509_certificate(pem), load_pem_private_key(pem, None)
        except (FileNotFoundError, ValueError):
            return None
        now = datetime.now(UTC)
        has_begun = certificate.not_valid_before_utc <= now or now.year < _EARLIEST_TRUE_YEAR
        lasts = has_begun and certificate.not_valid_after_utc > now + _RENEW_AHEAD
        return cls(certificate, key) if lasts and isinstance(key, ec.EllipticCurvePrivateKey) else None

    def write(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_suffix(".new")
        with os.fdopen(os.open(unfinished, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as stream:
            stream.write(self.key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
            stream.write(self.certificate.public_bytes(Encoding.PEM))
        unfinished.replace(file)


def authority_for_phones(folder: Path) -> bytes:
    """The authority's certificate without its key, in the form that phones install."""
    return _authority(folder).certificate.public_bytes(Encoding.DER)


def server_certificate(folder: Path, hosts: Iterable[str]) -> Path:
    """The file of a key and a certificate for those of `hosts` that the authority may sign.

    The last one is kept while it will do, since a browser remembers a clicked-through warning by certificate.
    """
    file, authority = folder / "server.pem", _authority(folder)
    names = {name for host in ("localhost", *hosts) if (name := _permitted(host))}
    kept = Credential.read(file)
    if kept is None or kept.certificate.issuer != authority.certificate.subject or not names <= _names_in(kept):
        _sign_leaf(authority, names).write(file)
    return file


def _names_in(leaf: Credential) -> set[x509.GeneralName]:
    return set(leaf.certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value)


def _permitted(host: str) -> x509.GeneralName | None:
    """One name outside the authority's constraints would void the whole certificate."""
    try:
        address = ip_address(host)
    except ValueError:
        is_private = any(f".{host}".endswith(f".{domain}") for domain in _PRIVATE_DOMAINS)
        return x509.DNSName(host) if is_private and re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)*", host) else None
    return x509.IPAddress(address) if any(address in network for network in _PRIVATE_NETWORKS) else None


def _authority(folder: Path) -> Credential:
    file = folder / "authority.pem"
    if kept := Credential.read(file):
        return kept
    key = ec.generate_private_key(ec.SECP256R1())
    # The suffix tells two laptops' authorities apart in a phone's list.
    name = _named(f"Deckhand {secrets.token_hex(3)}")
    permitted = [*map(x509.DNSName, _PRIVATE_DOMAINS), *map(x509.IPAddress, _PRIVATE_NETWORKS)]
    certificate = (
        _started(name, name, key, _AUTHORITY_LIFE, signs_others=True)
        .add_extension(x509.NameConstraints(permitted, None), critical=True)
        .sign(key, hashes.SHA256())
    )
    authority = Credential(certificate, key)
    authority.write(file)
    return authority


def _sign_leaf(authority: Credential, names: Iterable[x509.GeneralName]) -> Credential:
    key = ec.generate_private_key(ec.SECP256R1())
    certificate = (
        _started(_named("Deckhand at home"), authority.certificate.subject, key, _LEAF_LIFE, signs_others=False)
        .add_extension(x509.SubjectAlternativeName(sorted(names, key=repr)), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(authority.key.public_key()), critical=False)
        .sign(authority.key, hashes.SHA256())
    )
    return Credential(certificate, key)


def _named(common_name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, common_name)])


def _started(
    subject: x509.Name, issuer: x509.Name, key: ec.EllipticCurvePrivateKey, life: timedelta, *, signs_others: bool
) -> x509.CertificateBuilder:
    start = datetime.now(UTC) - _CLOCK_SLACK
    usage = x509.KeyUsage(
        digital_signature=not signs_others,
        key_cert_sign=signs_others,
        crl_sign=signs_others,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )
    return (
        x509.CertificateBuilder(issuer, subject, key.public_key(), x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + life)
        .add_extension(x509.BasicConstraints(signs_others, 0 if signs_others else None), critical=True)
        .add_extension(usage, critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
    )
