"""The authority that phones install, and what it signs."""

import os
from datetime import datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.x509.verification import PolicyBuilder, Store, VerificationError

from companion.hosting import certificates
from companion.hosting.certificates import authority_for_phones, server_certificate


def issued(folder, *hosts):
    return x509.load_pem_x509_certificate(server_certificate(folder, hosts).read_bytes())


def verify(folder, leaf, name):
    """As a phone does that has installed the authority."""
    trusted = Store([x509.load_der_x509_certificate(authority_for_phones(folder))])
    return PolicyBuilder().store(trusted).build_server_verifier(name).verify(leaf, [])


def address(text):
    return x509.IPAddress(ip_address(text))


def test_the_certificate_is_good_for_the_laptops_private_names_whatever_others_it_has(tmp_path):
    leaf = issued(tmp_path, "192.168.1.23", "laptop.local", "example.com", "203.0.113.9", "LAPTOP_1")
    for name in (address("192.168.1.23"), x509.DNSName("laptop.local"), x509.DNSName("localhost")):
        assert verify(tmp_path, leaf, name)[0] == leaf
    assert leaf.not_valid_after_utc - leaf.not_valid_before_utc <= timedelta(days=825)


@pytest.mark.parametrize("name", [x509.DNSName("example.com"), address("203.0.113.9"), address("2001:db8::1")])
def test_whoever_has_the_authoritys_key_cannot_pose_as_a_site_on_the_internet(tmp_path, name):
    forged = certificates._sign_leaf(certificates._authority(tmp_path), [name]).certificate
    with pytest.raises(VerificationError, match="constraints"):
        verify(tmp_path, forged, name)


def test_a_certificate_is_kept_until_the_address_changes_and_the_authority_after_that(tmp_path):
    first, authority = issued(tmp_path, "192.168.1.23"), authority_for_phones(tmp_path)
    assert issued(tmp_path, "192.168.1.23") == first
    assert verify(tmp_path, issued(tmp_path, "192.168.1.77"), address("192.168.1.77"))
    assert authority_for_phones(tmp_path) == authority


def test_a_certificate_near_its_end_is_renewed(tmp_path, monkeypatch):
    monkeypatch.setattr(certificates, "_LEAF_LIFE", timedelta(days=10))
    assert issued(tmp_path) != issued(tmp_path)


def test_a_damaged_authority_is_replaced_with_all_that_it_signed(tmp_path):
    issued(tmp_path)
    (tmp_path / "authority.pem").write_text("?")
    assert verify(tmp_path, issued(tmp_path), x509.DNSName("localhost"))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_only_this_user_can_read_the_keys(tmp_path):
    issued(tmp_path)
    assert [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()] == [0o600, 0o600]


@pytest.fixture
def set_year(monkeypatch):
    def set_year(year):
        clock = type("Clock", (), {"now": lambda zone: datetime(year, 1, 1, tzinfo=zone)})
        monkeypatch.setattr(certificates, "datetime", clock)

    return set_year


@pytest.mark.parametrize("wrong_year", [1970, 2099])
def test_what_was_signed_by_a_wrong_clock_is_replaced(tmp_path, set_year, wrong_year):
    set_year(wrong_year)
    issued(tmp_path)
    set_year(2030)
    authority = x509.load_der_x509_certificate(authority_for_phones(tmp_path))
    assert [each.not_valid_before_utc.year for each in (issued(tmp_path), authority)] == [2029, 2029]


def test_a_clock_that_was_reset_replaces_nothing(tmp_path, set_year):
    before = issued(tmp_path), authority_for_phones(tmp_path)
    set_year(1970)
    assert (issued(tmp_path), authority_for_phones(tmp_path)) == before
