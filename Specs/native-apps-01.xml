<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE rfc SYSTEM "rfc2629.dtd">
<?rfc toc="yes"?>
<rfc category="info" docName="native-apps-01">
  <front>
    <title abbrev="Native Apps Profile">A Profile of OAuth for Native Apps</title>
    <author><organization>The muster project</organization></author>
    <date/>
    <abstract>
      <t>
        How an installed app signs its user in with OAuth 2.0, and what an authorization server
        provides for it.
      </t>
    </abstract>
  </front>

  <middle>
    <section anchor="intro" title="Introduction">
      <t>
        Software that people install on a phone or a computer cannot keep a secret, and has no web
        address of its own at which to receive a redirect. This profile says how such an app obtains
        OAuth 2.0 tokens safely, and what an authorization server does to let it.
      </t>
      <t>
        It follows RFC 8252, and a citation in parentheses names the part of that RFC on the same
        subject. It is a sample, and no standard: where the two differ, the RFC is right.
      </t>

      <section anchor="keywords" title="Keywords">
        <t>
          BCP 14 (RFC 2119 and RFC 8174) defines the key words MUST, REQUIRED, MUST NOT, SHOULD,
          RECOMMENDED, SHOULD NOT and MAY, and this profile uses them in that sense. In lower case
          they are ordinary English.
        </t>
      </section>

      <section anchor="terms" title="Terms">
        <t>
          A native app is an OAuth client installed on a device. An external user-agent is a
          program, usually the browser, whose pages and cookies the app cannot read. An embedded
          user-agent is a web view inside the app, where it can read both. PKCE is the code
          challenge that RFC 7636 defines.
        </t>
      </section>
    </section>

    <section anchor="ua" title="Where the User Signs In">
      <t>
        People type their passwords into the page that the request opens, so that page has to be out
        of the reach of the app. A native app MUST send its authorization requests through an
        external user-agent (RFC 8252, Section 5). A native app SHOULD choose the browser as that
        user-agent (RFC 8252, Section 6). Where the platform has in-app browser tabs, a native app
        SHOULD show the request in one (RFC 8252, Section 6).
      </t>
    </section>

    <section anchor="redirects" title="Receiving the Response">
      <t>
        The response comes back to the app as a redirect, which the operating system delivers. The
        authorization server MUST offer all of the three kinds of redirect: private-use scheme,
        claimed https and loopback (RFC 8252, Section 7). A native app MAY choose any kind of
        redirect that works on its platform (RFC 8252, Section 7).
      </t>

      <section anchor="scheme" title="Private-Use Schemes">
        <t>
          The app registers a URI scheme with the system, and receives redirects such as
          <spanx style="verb">com.example.mail:/callback/acme</spanx>. A native app MUST form its
          private-use scheme by reversing a domain name that its publisher controls (RFC 8252,
          Section 7.1). A native app MUST NOT use a bare word such as
          <spanx style="verb">mail</spanx> as its scheme.
        </t>
      </section>

      <section anchor="https" title="Claimed https Addresses">
        <t>
          Some systems let an app claim https addresses in a domain that has vouched for it, such as
          <spanx style="verb">https://mail.example.com/callback/acme</spanx>. No other app can
          receive those. A native app SHOULD prefer a claimed https redirect wherever its platform
          has them (RFC 8252, Section 7.2). The authorization server SHOULD distinguish a native app
          from a web client by its registered type, since their https redirect URIs look alike (RFC
          8252, Section 7.2).
        </t>
      </section>

      <section anchor="loopback" title="The Loopback Interface">
        <t>
          A desktop app listens on a port that the system picks, and receives redirects such as
          <spanx style="verb">http://127.0.0.1:49152/callback/acme</spanx>. The authorization server
          MUST accept any port in the loopback redirect URI of a request (RFC 8252, Section 7.3). A
          native app SHOULD NOT use the name <spanx style="verb">localhost</spanx> in a redirect URI
          (RFC 8252, Section 8.3).
        </t>
      </section>
    </section>

    <section anchor="registration" title="Registration">
      <t>
        The authorization server SHOULD record the client type with each registration (RFC 8252,
        Section 8.4).
      </t>
      <t>
        The authorization server SHOULD require complete redirect URIs at registration, path
        included, and refuse a request whose redirect URI differs from them in anything (RFC 8252,
        Section 8.4). The authorization server SHOULD enforce the reverse-domain form of private-use
        schemes that <xref target="scheme"/> describes (RFC 8252, Section 8.4). The authorization
        server MAY ask for platform details at registration, such as a bundle identifier, that help
        it to recognize the app (RFC 8252, Section 8.4).
      </t>
    </section>

    <section anchor="security" title="Security Considerations">
      <section anchor="embedded" title="Embedded User-Agents">
        <t>
          A web view shows the app every keystroke and every cookie, and shows the user no address
          bar. A native app MUST NOT load an authorization request in an embedded user-agent (RFC
          8252, Section 8.12). The authorization server MAY block requests that appear to come from
          an embedded user-agent (RFC 8252, Section 8.12).
        </t>
      </section>

      <section anchor="pkce" title="Intercepted Codes">
        <t>
          Another app on the device can sometimes catch a redirect, and the code in it. PKCE makes a
          caught code worthless. A native app that is a public client MUST protect every
          authorization request with PKCE (RFC 8252, Section 6). The authorization server MUST
          implement PKCE for its public clients (RFC 8252, Section 6). The authorization server
          SHOULD reject a native app's request that lacks a code challenge, with the error
          <spanx style="verb">invalid_request</spanx> (RFC 8252, Section 8.1).
        </t>
      </section>

      <section anchor="implicit" title="The Implicit Grant">
        <t>
          PKCE cannot protect a token that travels in the redirect itself. A native app SHOULD NOT
          use the implicit grant (RFC 8252, Section 8.2).
        </t>
      </section>

      <section anchor="consent" title="Consent">
        <t>
          A client identifier is public, so any app can present the identifier of another. The
          authorization server SHOULD NOT approve a request without involving the user, unless it
          has proof of who the client is (RFC 8252, Section 8.6).
        </t>
      </section>

      <section anchor="secrets" title="Shared Secrets">
        <t>
          Anyone can read a secret out of a copy of the app that it ships in. The authorization
          server SHOULD NOT demand a shared secret from a native app that is a public client (RFC
          8252, Section 8.5). An authorization server that demands such a secret anyway MUST treat
          the app as a public client, whose secret proves nothing about its identity (RFC 8252,
          Section 8.5).
        </t>
      </section>

      <section anchor="state" title="Forged Responses">
        <t>
          Any program on the device can send the app something that looks like a response. A native
          app SHOULD send an unguessable random <spanx style="verb">state</spanx> with each request,
          and discard a response whose <spanx style="verb">state</spanx> belongs to no pending
          request (RFC 8252, Section 8.9).
        </t>
      </section>

      <section anchor="mixup" title="Server Mix-Up">
        <t>
          When an app uses several authorization servers, a dishonest one can try to pass off the
          response of another as its own. It is RECOMMENDED that a native app use a unique redirect
          URI for each authorization server, and reject a response that arrives at any other (RFC
          8252, Section 8.10).
        </t>
      </section>
    </section>
  </middle>

  <back>
    <section anchor="checklist" title="Server Support Checklist">
      <t>
        To serve native apps, an authorization server should:
        <list style="numbers">
          <t>
            Redirect to private-use schemes, which mobile apps depend on. See
            <xref target="scheme"/>.
          </t>
          <t>
            Redirect public clients to https addresses that they have claimed. See
            <xref target="https"/>.
          </t>
          <t>
            Redirect to the loopback interface, which desktop apps depend on. See
            <xref target="loopback"/>.
          </t>
          <t>
            Place no trust in a secret that ships inside an app. See <xref target="secrets"/>.
          </t>
          <t>
            Verify PKCE code challenges. See <xref target="pkce"/>.
          </t>
        </list>
      </t>
    </section>
  </back>
</rfc>
