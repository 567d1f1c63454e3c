import json
import re
import time

import pytest
import unsplash
import websocket
from botocore.exceptions import ClientError
from deployed import Deployed

from deploy import build

HTTPS = {"X-Forwarded-Proto": "https"}


@pytest.fixture(scope="module")
def site(account, built):
    site = Deployed(account, "parlour")
    site.deploy("PatienceSeconds=600", PARLOUR_LEGAL_NOTICE="Spielkreis Süd\nHauptstraße 1")
    return site


def test_it_prints_the_address_and_how_to_sign_in(site):
    assert f"Parlour is at {site.outputs['SiteUrl']}\n" in site.printed
    assert "make admin-token STACK=parlour" in site.printed
    assert site.account.script("admin-token") == site.secrets["admin"] + "\n"


def test_a_game_of_scio_outlasts_a_release(site):
    room = site.room(4, game="scio", rounds=1)
    room.send(0, "host", locked=True)
    room.send(3, "claim", host=True)
    room.send(3, "leave")
    room.send(2, "seat", name="Cy")
    assert room.view["players"][2]["name"] == "Cy"
    room.play(0, "start")
    room.play(0, "swap")
    room.play(0, "discard", picture=4)
    room.play(1, "vote", order=[1, 0, 2, 3])

    s3, bucket = site.account.client("s3"), site.outputs["SiteBucket"]
    s3.put_object(Bucket=bucket, Key="assets/from-the-last-release.js", Body=b"old")
    s3.put_object(Bucket=bucket, Key="index.html", Body=b"old")
    admin_token = site.secrets["admin"]
    (build.SITE / "legal-notice.txt").unlink()
    site.deploy("HoldSeconds=1")
    assert site.file("assets/from-the-last-release.js")["Body"].read() == b"old"
    assert site.file("index.html")["Body"].read() == (build.SITE / "index.html").read_bytes()
    assert {"ParameterKey": "PatienceSeconds", "ParameterValue": "600"} in site.stack["Parameters"]
    assert site.secrets["admin"] == admin_token
    notice = site.file("legal-notice.txt")
    assert notice["Body"].read().decode() == "Spielkreis Süd\nHauptstraße 1"
    assert notice["ContentType"] == "text/plain; charset=utf-8"

    assert site.api("GET", f"view/{room.code}") == (200, room.view)
    assert site.api("GET", f"view/{room.code}?after={room.view['version']}")[1]["unchanged"]
    view = site.account.client("lambda").get_function_configuration(FunctionName=site.resource("View"))
    assert view["Environment"]["Variables"]["PARLOUR_HOLD_S"] == "1"
    assert room.view["patience_ends"] - room.view["turn_began"] == 600_000
    assert room.me(1)["vote"] == [1, 0, 2, 3]
    room.play(0, "vote", order=[0, 1, 2, 3])
    room.play(0, "score")
    for candidate in (1, 2):
        room.play(0, "next")
        room.play(candidate, "discard", picture=4)
        for seat in range(3):
            room.play(seat, "vote", order=[0, 1, 2, 3])
    room.play(0, "next")
    assert (room.view["phase"], [player["score"] for player in room.view["players"]]) == ("over", [24, 18, 12])


def test_a_round_comes_through_a_socket_and_one_that_has_closed_is_forgotten(site):
    room = site.room(2, game="scio")
    for refused in ({"code": "000000"}, {"code": room.code, "origin": "wrong"}):
        with pytest.raises(websocket.WebSocketBadStatusException):
            site.socket(**refused)
    socket = site.socket(room.code)
    site.socket(room.code).close()
    # A connection is given five seconds for its handshake before it counts as gone.
    time.sleep(5)
    ranking = {"order": [0, 1, 2, 3]}
    for seat, action, body in (
        (0, "start", {}),
        (0, "discard", {"picture": 4}),
        (0, "vote", ranking),
        (1, "vote", ranking),
    ):
        room.play(seat, action, **body)
        assert json.loads(socket.recv()) == room.view
    assert room.view["phase"] == "reveal"
    key = {"pk": {"S": f"sockets#{room.code}"}, "sk": {"S": "sockets"}}
    item = site.account.client("dynamodb").get_item(TableName=site.outputs["Table"], Key=key)["Item"]
    assert len(item["sockets"]["SS"]) == 1
    socket.close()


def test_a_game_of_halfword(site):
    room = site.room(5, game="halfword", words="de")
    room.play(0, "start")
    words = [room.me(seat)["card"]["word"] for seat in range(5)]
    white, word = words.index(None), max(words, key=words.count)
    for seat in range(5):
        room.play(seat, "ready")
    room.play(0, "next")
    for seat in range(5):
        room.play(seat, "vote", target=words.index(word) if seat == white else white)
    room.play(0, "next")
    room.play(white, "guess", word=word)
    assert (room.view["winners"], room.view["players"][white]["score"]) == ([white], 9)


def test_the_bucket_serves_the_site_with_assets_for_good_and_pages_never_cached(site):
    status, headers, page = site.fetch(site.outputs["SiteUrl"], "GET", "/", headers=HTTPS)
    assert (status, headers["Cache-Control"], headers["Content-Type"]) == (200, "no-cache", "text/html")
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")

    script = site.file(re.search(r'src="\./(assets/[^"]+)"', page.decode())[1])
    assert (script["ContentType"], script["CacheControl"]) == ("text/javascript", "public, max-age=31536000, immutable")
    assert site.file("deck/1f355.svg")["ContentType"] == "image/svg+xml"
    for path in ("/phone/", "/phone"):
        assert b"/phone/manifest.json" in site.fetch(site.outputs["SiteUrl"], "GET", path, headers=HTTPS)[2]
    assert site.file("phone/worker.js")["CacheControl"] == "no-cache"


def test_the_api_refuses_what_did_not_come_through_cloudfront(site):
    for origin in ("", site.secrets["origin"][:-1]):
        for method, path in (("POST", "rooms"), ("GET", "view/123456"), ("GET", "nothing")):
            status, reply = site.api(method, path, origin=origin)
            assert (status, reply["error"]["code"]) == (403, "not_allowed")


def test_health_and_a_preview_of_settings_have_the_rights_that_they_need(site):
    assert site.api("GET", "health") == (200, {"ok": True})
    assert site.api("POST", "rooms?dry_run=true", {"game": "scio"})[1]["empty_categories"] == []


def test_errors_keep_their_form_behind_the_gateway(site):
    def code(*request):
        return site.api(*request)[1]["error"]["code"]

    assert code("GET", "nothing") == code("GET", "rooms") == "not_found"
    assert code("GET", "view/000000") == "room_not_found"
    assert code("POST", "rooms", b"\xff") == "bad_request"
    assert code("POST", "rooms", b" " * 1_100_000) == "too_large"


def test_new_rooms_are_counted_by_the_address_that_cloudfront_gives(site):
    def create(viewer):
        return site.api("POST", "rooms", {"game": "scio"}, viewer=viewer)[0]

    # Counts start again on the hour.
    while time.time() % 3600 > 3540:
        time.sleep(1)
    assert {create(f"2001:db8:0:1:0:0:0:{number}:443") for number in range(60)} == {201}
    assert [create("2001:db8:0:1::99:50000"), create("2001:db8:0:2::99:50000")] == [429, 201]


def test_iam_is_enforced_on_the_functions(site):
    iam = site.account.client("iam")
    grant = {"RoleName": site.resource("CreateRole"), "PolicyArn": site.resource("WriteRooms")}
    iam.detach_role_policy(**grant)
    status, _ = site.api("POST", "rooms", {"game": "scio"})
    iam.attach_role_policy(**grant)
    assert (status, site.api("POST", "rooms", {"game": "scio"})[0]) == (503, 201)


def test_the_admin_keeps_questions(site):
    assert site.api("GET", "admin/questions", token=site.secrets["admin"][:-1])[0] == 401
    assert b"Parlour admin" in site.fetch(site.outputs["SiteUrl"], "GET", "/admin/", headers=HTTPS)[2]
    assert site.admin("POST", "questions/import?language=de", "Kategorie;Frage\nEssen;Süß?".encode())["added"] == 1
    added = site.admin("POST", "questions", {"category": "food", "text": {"en": "Sweet?"}})
    site.admin("DELETE", f"questions/{added['id']}")
    texts = [question["text"] for question in site.admin("GET", "questions")["questions"]]
    secrets = {"x-parlour-origin": site.secrets["origin"], "Authorization": f"Bearer {site.secrets['admin']}"}
    export = site.fetch(site.outputs["ApiEndpoint"], "GET", "/api/admin/questions.csv", headers=secrets)[2]
    assert export.startswith("\ufeffcategory,".encode()) and "Süß?".encode() in export
    assert ({"de": "Süß?"} in texts, added["text"] in texts) == (True, False)


def test_the_first_deploy_with_a_key_and_the_admins_button_each_refresh_the_photos(site):
    assert site.admin("POST", "refresh")["running"]
    keyless = site.refreshed()["refresh"]["last"]
    assert keyless["problems"][0]["trouble"] == "no_key"

    with unsplash.serving() as url:
        site.deploy(f"UnsplashApiUrl={url}", "ContentTtlSeconds=0", UNSPLASH_ACCESS_KEY=unsplash.KEY)
        first = site.refreshed(since=keyless["at"])
        assert (first["refresh"]["last"]["ok"], first["categories"]["food"]["unsplash"]) == (True, 30)
        site.admin("PUT", "pictures/food", {"topics": ["food-drink"]})
        site.admin("PUT", f"bans/{site.admin('GET', 'pictures/food')['photos'][0]['id']}")
        site.admin("PUT", "bans/by-mistake")
        site.admin("DELETE", "bans/by-mistake")
        assert [ban["photo"]["credit"]["name"] for ban in site.admin("GET", "bans")["bans"]] == ["u"]
        site.admin("POST", "refresh")
        assert site.refreshed(since=first["refresh"]["last"]["at"])["categories"]["food"]["unsplash"] == 59

    def games_counted():
        return sum(day["games"] for day in site.admin("GET", "pictures")["games"])

    room, before = site.room(2, game="scio"), games_counted()
    room.play(0, "start")
    assert room.view["scio"]["pictures"][0]["credit"]["name"] == "u"
    assert games_counted() == before + 1


def test_a_renewed_secret_replaces_the_old_one_and_none_is_ever_shown(site):
    before = site.secrets
    site.deploy("--renew", "origin")
    assert [name for name in before if site.secrets[name] != before[name]] == ["origin", "other_origin"]
    assert site.api("GET", "nothing", origin=before["origin"])[0] == 403
    assert site.api("GET", "nothing")[0] == 404

    template = site.account.client("cloudformation").get_template(StackName=site.name, TemplateStage="Processed")
    logs = site.account.client("logs").filter_log_events(logGroupName=site.outputs["LogGroup"])["events"]
    assert any("the store failed" in event["message"] for event in logs), "the functions' own lines are among them"
    shown = json.dumps([site.printed, site.stack, template, logs, site.account.log.read_text()], default=str)
    secrets = [*before.items(), *site.secrets.items()]
    assert ("unsplash", unsplash.KEY) in secrets
    assert not [name for name, secret in secrets if secret in shown]


def fail_to_create(account, name):
    cloudformation = account.client("cloudformation")
    doomed = {"Type": "AWS::Lambda::Url", "Properties": {"TargetFunctionArn": "missing", "AuthType": "NONE"}}
    cloudformation.create_stack(StackName=name, TemplateBody=json.dumps({"Resources": {"Doomed": doomed}}))
    while (status := cloudformation.describe_stacks(StackName=name)["Stacks"][0]["StackStatus"]).endswith("PROGRESS"):
        time.sleep(0.2)
    assert status == "ROLLBACK_COMPLETE"


def test_what_a_failed_first_deploy_left_can_be_removed(account):
    fail_to_create(account, "failed")
    assert "had failed" in account.script("--stack", "failed", "remove")
    with pytest.raises(ClientError, match="does not exist"):
        account.client("cloudformation").describe_stacks(StackName="failed")


def test_a_secret_whose_stack_was_never_made_can_be_removed(account):
    account.client("secretsmanager").create_secret(Name="parlour/unmade", SecretString='{"admin": "token"}')
    assert "its secret is gone" in account.script("--stack", "unmade", "remove")
    assert "no deployed stack" in account.script("--stack", "unmade", "remove", succeeds=False)


def test_a_stack_with_every_option_uses_a_restored_table_and_is_removed_without_it(account, built):
    dynamodb, budgets = account.client("dynamodb"), account.client("budgets")
    keys = {"pk": "HASH", "sk": "RANGE"}
    dynamodb.create_table(
        TableName="restored",
        BillingMode="PAY_PER_REQUEST",
        KeySchema=[{"AttributeName": name, "KeyType": kind} for name, kind in keys.items()],
        AttributeDefinitions=[{"AttributeName": name, "AttributeType": "S"} for name in keys],
    )
    certificate = account.client("acm").request_certificate(DomainName="play.example")["CertificateArn"]
    site = Deployed(account, "optional")
    fail_to_create(account, site.name)
    site.deploy(
        *("ExistingTable=restored", "AlertEmail=owner@play.example", "WafRateLimit=9000"),
        *("DomainName=play.example", f"CertificateArn={certificate}"),
    )
    assert "had failed" in site.printed and "Parlour is at https://play.example\n" in site.printed
    room = {"pk": {"S": f"room#{site.room(1, game='scio').code}"}, "sk": {"S": "room"}}
    assert "Item" in dynamodb.get_item(TableName="restored", Key=room)
    assert dynamodb.describe_time_to_live(TableName="restored")["TimeToLiveDescription"]["AttributeName"] == "expires"
    distribution = account.client("cloudfront").get_distribution_config(Id=site.resource("Distribution"))
    assert distribution["DistributionConfig"]["Aliases"]["Items"] == ["play.example"]
    assert "/webacl/" in distribution["DistributionConfig"]["WebACLId"]
    assert site.resource("ErrorAlarm")
    owner = {"AccountId": account.client("sts").get_caller_identity()["Account"]}
    assert float(budgets.describe_budgets(**owner)["Budgets"][0]["BudgetLimit"]["Amount"]) == 10

    assert "nothing was removed" in account.script("--stack", site.name, "remove", succeeds=False)
    assert site.api("POST", "rooms", {"game": "scio"})[0] == 201
    assert b"Parlour" in site.file("index.html")["Body"].read()
    assert "Its table is kept: restored" in account.script("--stack", site.name, "remove", "--yes")
    assert "Item" in dynamodb.get_item(TableName="restored", Key=room)
    assert not budgets.describe_budgets(**owner).get("Budgets")
    with pytest.raises(ClientError, match="NoSuchBucket"):
        site.file("index.html")
    assert "run `make deploy` first" in account.script("--stack", site.name, "admin-token", succeeds=False)
