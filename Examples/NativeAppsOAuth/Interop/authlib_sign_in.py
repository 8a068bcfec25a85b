"""Signs in to the example's server with Authlib, a client that shares no code with it.

usage: authlib_sign_in.py PATH-OF-oauth-demo
"""

import json
import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import urlsplit

import requests
from authlib.common.security import generate_token
from authlib.integrations.requests_client import OAuth2Session, OAuthError
from authlib.jose import JsonWebKey, jwt
from authlib.oidc.core import CodeIDToken


def check(condition, claim):
    if not condition:
        sys.exit(f"failed: {claim}")
    print(f"ok: {claim}")


def without_proxy(session):
    session.trust_env = False
    return session


def app(client_id, **options):
    return without_proxy(OAuth2Session(client_id, token_endpoint_auth_method="none", **options))


class Callback(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.received = self.path
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


def approve(url, settings):
    """Plays the browser: fills in the consent page, and follows the redirect."""
    browser = without_proxy(requests.Session())
    ticket = re.search(r'name="ticket" value="([^"]+)"', browser.get(url).text)[1]
    answer = {"ticket": ticket, "user": settings["user"], "password": settings["password"], "decision": "allow"}
    browser.post(url.partition("?")[0], answer).raise_for_status()


def sign_in(settings, metadata, nonce):
    with HTTPServer(("127.0.0.1", 0), Callback) as listener:
        origin = f"http://127.0.0.1:{listener.server_port}"
        registered = next(uri for uri in settings["redirect_uris"]["mail"] if uri.startswith("http://127.0.0.1/"))
        mail = app(
            "mail",
            scope="openid device_sso mail",
            redirect_uri=origin + urlsplit(registered).path,
            code_challenge_method="S256",
        )
        verifier = generate_token(64)
        url, state = mail.create_authorization_url(
            metadata["authorization_endpoint"], code_verifier=verifier, nonce=nonce
        )
        threading.Thread(target=listener.handle_request, daemon=True).start()
        approve(url, settings)
    response = origin + listener.received
    mail.fetch_token(metadata["token_endpoint"], authorization_response=response, state=state, code_verifier=verifier)
    return mail


def run(settings):
    web = without_proxy(requests.Session())
    issuer, user = settings["issuer"], settings["user"]
    metadata = web.get(issuer + "/.well-known/openid-configuration").json()
    token_endpoint = metadata["token_endpoint"]

    def is_signed_in(client):
        return client.get(metadata["userinfo_endpoint"]).json()["sub"] == user

    nonce = generate_token()
    mail = sign_in(settings, metadata, nonce)
    check(is_signed_in(mail), "Authlib signs in with PKCE and a loopback redirect")

    claims = jwt.decode(
        mail.token["id_token"],
        JsonWebKey.import_key_set(web.get(metadata["jwks_uri"]).json()),
        claims_cls=CodeIDToken,
        claims_options={"iss": {"value": issuer}, "aud": {"value": "mail"}},
        claims_params={"nonce": nonce, "client_id": "mail"},
    )
    claims.validate()
    check(claims["sub"] == user and claims["sid"] and claims["ds_hash"], "Authlib validates the ID token")

    calendar = app("calendar")
    calendar.fetch_token(
        token_endpoint,
        grant_type="urn:ietf:params:oauth:grant-type:token-exchange",
        audience=issuer,
        subject_token=mail.token["id_token"],
        subject_token_type="urn:ietf:params:oauth:token-type:id_token",
        actor_token=mail.token["device_secret"],
        actor_token_type="urn:x-oath:params:oauth:token-type:device-secret",
    )
    check(is_signed_in(calendar), "a second Authlib client joins by Native SSO")

    spent = mail.token["refresh_token"]
    mail.refresh_token(token_endpoint)
    check(mail.token["refresh_token"] != spent and is_signed_in(mail), "refreshing rotates the refresh token")

    refusal = None
    try:
        mail.refresh_token(token_endpoint, refresh_token=spent)
    except OAuthError as error:
        refusal = error.error
    check(refusal == "invalid_grant", "the spent refresh token is refused")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    # Leaving the block closes the server's standard input, which stops it.
    with subprocess.Popen([sys.argv[1], "--serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        run(json.loads(server.stdout.readline()))
