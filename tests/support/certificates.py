"""A certificate for a server on loopback."""

import subprocess


def self_signed(folder, name="IP:127.0.0.1"):
    """The paths of the certificate, which is also its own authority, and of its key."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = ["-addext", f"subjectAltName={name}", "-out", certificate, "-keyout", key]
    subprocess.run(["openssl", *options.split(), *files], check=True, capture_output=True)
    return certificate, key
