//! What the emulator cannot show of `infra/template.yaml`, and that it agrees with the local server.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use parlour_functions::endpoints;
use serde_json::{Value, json};

use crate::local::Local;

/// A tag becomes an object: `!Ref Api` is `{"!Ref": "Api"}`.
static TEMPLATE: LazyLock<Value> = LazyLock::new(|| {
    let mut yaml: serde_yaml_ng::Value =
        serde_yaml_ng::from_str(include_str!("../../infra/template.yaml")).unwrap();
    yaml.apply_merge().unwrap();
    json!(yaml)
});

fn properties(name: &str) -> &'static Value {
    &TEMPLATE["Resources"][name]["Properties"]
}

fn all(kind: &str) -> impl Iterator<Item = (&'static str, &'static Value)> {
    let resources = TEMPLATE["Resources"].as_object().unwrap().iter();
    resources.filter(move |(_, it)| it["Type"] == kind).map(|(name, it)| (name.as_str(), &it["Properties"]))
}

/// The resource that a `!Ref`, `!GetAtt` or `!Sub` names.
fn named(reference: &Value) -> &str {
    let text = reference.as_object().unwrap().values().next().unwrap().as_str().unwrap();
    text.rsplit("${").next().unwrap().split(['.', '}']).next().unwrap()
}

fn list(value: &Value) -> Vec<&Value> {
    value.as_array().map_or(vec![value], |values| values.iter().collect())
}

fn binary(function: &Value) -> &str {
    function["CodeUri"].as_str().unwrap().strip_prefix("../target/lambda/").unwrap()
}

/// All that a function may do to the table, as "action key".
fn rights(function: &Value) -> BTreeSet<String> {
    let policies = list(&properties(named(&function["Role"]))["ManagedPolicyArns"]);
    let mut rights = BTreeSet::new();
    for right in policies.into_iter().map(named).filter(|&name| looped("Rights").any(|right| right == name)) {
        let right = &TEMPLATE["Mappings"]["Rights"][right];
        for action in list(&right["Actions"]) {
            let action = action.as_str().unwrap().strip_prefix("dynamodb:").unwrap();
            rights
                .extend(list(&right["Keys"]).iter().map(|key| format!("{action} {}", key.as_str().unwrap())));
        }
    }
    rights
}

/// What a loop of the template runs over.
fn looped(name: &str) -> impl Iterator<Item = &'static str> {
    list(&TEMPLATE["Resources"][format!("Fn::ForEach::{name}")][1]).into_iter().map(|it| it.as_str().unwrap())
}

fn route_key(route: &str) -> &'static str {
    TEMPLATE["Mappings"]["Routes"][route]["Key"].as_str().unwrap()
}

#[test]
fn the_gateway_has_the_routes_of_the_local_server_each_with_its_function() {
    let routes = (looped("Actions").map(|action| (action, action)))
        .chain(looped("QuestionRoutes").map(|route| (route, "AdminQuestions")))
        .chain(looped("PictureRoutes").map(|route| (route, "AdminPictures")));
    let routes = routes.map(|(route, function)| {
        assert!(looped("Functions").any(|wired| wired == function), "{function}");
        (route_key(route), binary(properties(function)))
    });
    let local = endpoints().into_iter().map(|endpoint| (endpoint.route, endpoint.function));
    assert_eq!(BTreeSet::from_iter(routes), local.collect());
}

#[test]
fn functions_that_need_the_same_rights_share_a_role() {
    let policies = all("AWS::IAM::Role").map(|(_, role)| list(&role["ManagedPolicyArns"]));
    let distinct = BTreeSet::from_iter(policies.map(|it| BTreeSet::from_iter(it.into_iter().map(named))));
    assert_eq!(distinct.len(), all("AWS::IAM::Role").count());
}

#[tokio::test]
async fn the_security_headers_are_those_of_the_local_server() {
    let local = Local::start();
    let distribution = &properties("Distribution")["DistributionConfig"];
    for behaviour in
        list(&distribution["CacheBehaviors"]).into_iter().chain([&distribution["DefaultCacheBehavior"]])
    {
        let path = behaviour["PathPattern"].as_str().unwrap_or("/").trim_end_matches('*');
        let page = local.api.get(path).await;
        let policy = &properties(named(&behaviour["ResponseHeadersPolicyId"]))["ResponseHeadersPolicyConfig"];
        let headers = &policy["SecurityHeadersConfig"];
        let scripts = page.header("content-security-policy");
        assert_eq!(headers["ContentSecurityPolicy"]["ContentSecurityPolicy"], scripts);
        assert_eq!(scripts.contains("unsafe"), path == "/phone/", "{path}");
        assert_eq!(headers["FrameOptions"]["FrameOption"], page.header("x-frame-options"));
        assert_eq!(headers["ReferrerPolicy"]["ReferrerPolicy"], page.header("referrer-policy"));
    }
}

#[test]
fn the_table_expires_rooms_can_be_restored_is_capped_and_outlives_the_stack() {
    let table = properties("Table");
    assert_eq!(table["TimeToLiveSpecification"], json!({"AttributeName": "expires", "Enabled": true}));
    assert_eq!(table["PointInTimeRecoverySpecification"]["PointInTimeRecoveryEnabled"], true);
    assert_eq!(named(&table["OnDemandThroughput"]["MaxReadRequestUnits"]), "MaxReadUnits");
    assert_eq!(named(&table["OnDemandThroughput"]["MaxWriteRequestUnits"]), "MaxWriteUnits");
    let policies = ["DeletionPolicy", "UpdateReplacePolicy"].map(|it| &TEMPLATE["Resources"]["Table"][it]);
    assert_eq!(policies, ["RetainExceptOnCreate", "Retain"]);
}

#[test]
fn every_route_is_throttled_with_room_for_twenty_votes_at_once() {
    let stage = properties("Stage");
    assert_eq!(named(&stage["DefaultRouteSettings"]["ThrottlingRateLimit"]), "MovesPerSecond");
    let burst = named(&stage["DefaultRouteSettings"]["ThrottlingBurstLimit"]);
    assert!(TEMPLATE["Parameters"][burst]["MinValue"].as_u64() >= Some(20));

    let awaited = list(&TEMPLATE["Resources"]["Stage"]["DependsOn"]);
    for (route, settings) in stage["RouteSettings"].as_object().unwrap() {
        assert!(
            awaited.iter().any(|name| route_key(name.as_str().unwrap().trim_end_matches("Route")) == route),
            "{route}"
        );
        assert!(!settings["ThrottlingRateLimit"].is_null() && !settings["ThrottlingBurstLimit"].is_null());
    }
}

#[test]
fn the_defaults_suit_an_account_with_ten_lambdas() {
    assert_eq!(TEMPLATE["Parameters"]["HoldSeconds"]["Default"], 0);
    assert!(!TEMPLATE.to_string().contains("ReservedConcurrentExecutions"));
    let longest_hold = TEMPLATE["Parameters"]["HoldSeconds"]["MaxValue"].as_u64().unwrap();
    assert!((longest_hold + 3..30).contains(&properties("View")["Timeout"].as_u64().unwrap()));
}

fn default_of(parameter: &str) -> f64 {
    TEMPLATE["Parameters"][parameter]["Default"].as_f64().unwrap()
}

/// Requests a second.
fn throttle(route_key: &str) -> f64 {
    let stage = properties("Stage");
    let rate = &stage["RouteSettings"].get(route_key).unwrap_or(&stage["DefaultRouteSettings"])["ThrottlingRateLimit"];
    rate.as_f64().unwrap_or_else(|| default_of(named(rate)))
}

/// A room is eight players and a TV, at a round a minute.
#[test]
fn the_default_throttles_hold_a_hundred_rooms() {
    for (route, a_minute) in [("Vote", 8), ("Clue", 8), ("Me", 8), ("Discard", 1), ("Next", 1), ("View", 9)] {
        assert!(throttle(route_key(route)) >= f64::from(100 * a_minute) / 60.0, "{route}");
    }
}

/// The sum that docs/deploy.md explains.
#[test]
fn the_worst_month_stays_under_a_thousand_dollars() {
    const MILLIONS_OF_SECONDS: f64 = 30.0 * 24.0 * 3600.0 / 1e6;
    let routes = TEMPLATE["Mappings"]["Routes"].as_object().unwrap().keys().map(|route| route_key(route));
    let requests = routes.chain(["$default"]).map(throttle).sum::<f64>();
    let sockets = default_of("SocketsPerSecond");
    let a_second = [
        requests,
        // Ten Lambdas take 100 requests a second. Each costs $0.20 a million, and logs 300 bytes at $0.50 a GB.
        100.0 * (0.2 + 0.15),
        10.0 * 0.5 * 16.6667,
        default_of("MaxReadUnits") * 0.125 + default_of("MaxWriteUnits") * 0.625,
        default_of("PushesPerDay") / 86_400.0,
        sockets * (1.0 + 120.0 * 0.25),
    ];
    let dollars = a_second.map(|millionths| (millionths * MILLIONS_OF_SECONDS).round());
    assert!(dollars.iter().sum::<f64>() < 1000.0, "{requests} requests a second: {dollars:?}");
}

#[test]
fn the_edge_caches_views_for_a_second_and_nothing_else_of_the_api() {
    const CACHING_DISABLED: &str = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad";
    const ALL_VIEWER_EXCEPT_HOST: &str = "b689b0a8-53d0-40ab-baf2-68738e2966ac";
    let distribution = &properties("Distribution")["DistributionConfig"];
    let [views, rest, live, ..] = list(&distribution["CacheBehaviors"])[..] else {
        panic!("three behaviours")
    };
    let stage = properties("LiveStage")["StageName"].as_str().unwrap();
    assert_eq!([&live["PathPattern"], &live["TargetOriginId"]], [&format!("/{stage}"), "live"]);
    assert_eq!(live["OriginRequestPolicyId"], ALL_VIEWER_EXCEPT_HOST);
    assert_eq!([&views["PathPattern"], &rest["PathPattern"]], ["/api/view/*", "/api/*"]);
    assert_eq!(
        [&rest["CachePolicyId"], &rest["OriginRequestPolicyId"]],
        [CACHING_DISABLED, ALL_VIEWER_EXCEPT_HOST]
    );

    let policy = &properties(named(&views["CachePolicyId"]))["CachePolicyConfig"];
    let key = &policy["ParametersInCacheKeyAndForwardedToOrigin"];
    assert_eq!([&policy["MinTTL"], &policy["MaxTTL"]], [1, 1]);
    assert_eq!(
        [&key["CookiesConfig"]["CookieBehavior"], &key["HeadersConfig"]["HeaderBehavior"]],
        ["none"; 2]
    );
    assert_eq!(key["QueryStringsConfig"]["QueryStrings"], json!(["after"]));
    let forwarded = &properties(named(&views["OriginRequestPolicyId"]))["OriginRequestPolicyConfig"];
    assert_eq!(forwarded["HeadersConfig"]["Headers"], json!(["CloudFront-Viewer-Address"]));
    assert_eq!(properties("SiteCaching")["CachePolicyConfig"]["MinTTL"], 0);

    let uncached =
        [403, 404, 500, 502, 503, 504].map(|code| json!({"ErrorCode": code, "ErrorCachingMinTTL": 0}));
    assert_eq!(distribution["CustomErrorResponses"], json!(uncached));
}

#[test]
fn cloudfront_sends_the_secret_that_the_functions_demand() {
    let origins = list(&properties("Distribution")["DistributionConfig"]["Origins"]);
    let secret =
        json!({"!Sub": "{{resolve:secretsmanager:${SecretArn}:SecretString:origin::${SecretVersion}}}"});
    assert_eq!(
        origins[1]["OriginCustomHeaders"],
        json!([{"HeaderName": "x-parlour-origin", "HeaderValue": secret}])
    );
    assert_eq!(origins[2]["OriginCustomHeaders"], origins[1]["OriginCustomHeaders"]);
    let hashes = &TEMPLATE["Globals"]["Function"]["Environment"]["Variables"]["PARLOUR_ORIGIN_HASHES"];
    assert_eq!(TEMPLATE["Parameters"][named(hashes)]["NoEcho"], true);
}

/// CloudFormation takes 60, and counts one in `Globals` or in a loop each time that it is written out.
#[test]
fn a_new_function_adds_no_dynamic_reference() {
    let references = |part: &Value| part.to_string().matches("{{resolve:").count();
    let resources = TEMPLATE["Resources"].as_object().unwrap().iter();
    let loops = resources.filter(|(name, _)| name.starts_with("Fn::ForEach")).map(|(_, it)| references(it));
    assert_eq!((references(&TEMPLATE["Globals"]), loops.sum(), references(&TEMPLATE)), (0, 0, 6));
}

#[test]
fn no_policy_has_a_wildcard_action_resource_or_principal() {
    fn check(value: &Value) -> usize {
        let is_statement = value.get("Effect").is_some();
        if is_statement {
            assert!(!value["Action"].is_null() && !value["Action"].to_string().contains('*'), "{value}");
            assert!(value["Resource"] != "*" && value["Principal"] != "*", "{value}");
        }
        let inner = value
            .as_array()
            .into_iter()
            .flatten()
            .chain(value.as_object().into_iter().flat_map(|it| it.values()));
        usize::from(is_statement) + inner.map(check).sum::<usize>()
    }
    assert!(check(&TEMPLATE) > 5);
    let statement = &TEMPLATE["Resources"]["Fn::ForEach::Rights"][2]["${Right}"]["Properties"]["PolicyDocument"]
        ["Statement"];
    let keys = &statement[0]["Condition"]["ForAllValues:StringLike"]["dynamodb:LeadingKeys"];
    assert_eq!(keys["!FindInMap"][2], "Keys");
    for right in TEMPLATE["Mappings"]["Rights"].as_object().unwrap().values() {
        assert!(
            !right["Actions"].to_string().contains('*') && !list(&right["Keys"]).contains(&&json!("*")),
            "{right}"
        );
    }
    assert!(!TEMPLATE["Resources"].to_string().replace("dynamodb:LeadingKeys", "").contains("\"dynamodb:"));
    let blocks = properties("SiteBucket")["PublicAccessBlockConfiguration"].as_object().unwrap();
    assert_eq!(Vec::from_iter(blocks.values()), [true; 4]);
}

#[test]
fn view_and_me_only_read_and_game_functions_change_nothing_but_rooms() {
    const MOVES: [&str; 4] =
        ["PutItem room#*", "UpdateItem pushes", "UpdateItem room#*", "UpdateItem sockets#*"];
    for (name, function) in all("AWS::Serverless::Function") {
        let writes = Vec::from_iter(
            rights(function)
                .into_iter()
                .filter(|it| !it.starts_with("GetItem ") && !it.starts_with("Query ")),
        );
        match binary(function) {
            "lists" => assert_eq!(rights(function).len(), 0, "{name}"),
            "view" | "me" | "health" => assert_eq!(writes, [""; 0], "{name}"),
            "live" => assert_eq!(writes, ["UpdateItem pushes", "UpdateItem sockets#*"], "{name}"),
            "create" => assert_eq!(writes, ["PutItem room#*", "UpdateItem limit#*", "UpdateItem room#*"]),
            "start" => assert_eq!(writes, [&MOVES[..1], &["UpdateItem games"], &MOVES[1..]].concat()),
            "admin-questions" | "admin-pictures" | "refresh" => {
                assert!(
                    rights(function).iter().all(|right| !right.contains("room") && !right.ends_with(" *")),
                    "{name}"
                );
            }
            _ => assert_eq!(writes, MOVES, "{name}"),
        }
    }
}

#[test]
fn the_refresh_runs_daily_and_its_failure_raises_an_alarm() {
    assert_eq!(properties("Refresh")["Events"]["Daily"]["Properties"]["Schedule"], "rate(1 day)");
    let alarm = properties("RefreshAlarm");
    assert_eq!(
        (&alarm["MetricName"], named(&alarm["Dimensions"][0]["Value"])),
        (&json!("Errors"), "Refresh")
    );
}

#[test]
fn a_secret_goes_only_to_the_functions_that_need_it() {
    let holders = |secret: &str| {
        let functions = all("AWS::Serverless::Function").filter(|(_, it)| it.to_string().contains(secret));
        BTreeSet::from_iter(functions.map(|(name, _)| name))
    };
    assert_eq!(holders("SecretString:admin"), ["AdminPictures", "AdminQuestions"].into());
    assert_eq!(holders("SecretString:origin"), ["Create"].into());
    assert_eq!(holders("SecretString:unsplash"), ["Refresh"].into());
}
