//! Runs endpoints, the refresh or the sockets' handshake as a Lambda function.

use std::collections::HashMap;
use std::env;
use std::net::IpAddr;
use std::sync::Arc;

use aws_sdk_dynamodb::Client;
use aws_sdk_dynamodb::config::Region;
use aws_smithy_http_client::tls::Provider;
use axum::extract::{Request, State};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use lambda_http::{Error, LambdaEvent, lambda_runtime, service_fn};
use parlour_store::{Store, Watch};
use serde::Deserialize;
use serde_json::json;

use crate::app::config::{credentials, required};
use crate::edge::error::{ApiError, ApiResult};
use crate::live::api_gateway::ApiGateway;
use crate::refresh::{self, Order};
use crate::{Address, App, Config, ConfigError, Endpoint, ErrorCode, router, tls};

#[tokio::main(flavor = "current_thread")]
pub async fn run(endpoints: &[Endpoint]) -> Result<(), Error> {
    let app = app()?;
    lambda_http::run(router(endpoints, app.clone()).layer(from_fn_with_state(app, only_from_cloudfront)))
        .await
}

/// A failed invocation is what raises the owner's alarm.
#[tokio::main(flavor = "current_thread")]
pub async fn run_refresh() -> Result<(), Error> {
    let app = &app()?;
    lambda_runtime::run(service_fn(|event: LambdaEvent<Order>| async move {
        refresh::work(app, event.payload.run).await.map_err(Error::from)
    }))
    .await
}

/// The WebSocket API's `$connect`, which is no request of the HTTP API's shape.
#[tokio::main(flavor = "current_thread")]
pub async fn run_live() -> Result<(), Error> {
    let app = &app()?;
    lambda_runtime::run(service_fn(|event: LambdaEvent<Handshake>| async move {
        let Handshake { headers, query_string_parameters: query, request_context } = event.payload;
        let header = |name: &str| headers.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| &**it.1);
        let code = query.as_ref().and_then(|query| query.get("code")).map_or("", String::as_str);
        let answer = match through_cloudfront(app, header) {
            Ok(address) => app.admit(address, code, &request_context.connection_id).await,
            Err(refusal) => refusal.into_response(),
        };
        Ok::<_, Error>(json!({ "statusCode": answer.status().as_u16() }))
    }))
    .await
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Handshake {
    headers: HashMap<String, String>,
    query_string_parameters: Option<HashMap<String, String>>,
    request_context: Connection,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Connection {
    connection_id: String,
}

async fn only_from_cloudfront(
    State(app): State<App>,
    mut request: Request,
    next: Next,
) -> ApiResult<Response> {
    if let Some(address) = through_cloudfront(&app, |name| request.headers().get(name)?.to_str().ok())? {
        request.extensions_mut().insert(address);
    }
    Ok(next.run(request).await)
}

/// Both APIs have a public address of their own, which would get round the cache and the firewall.
/// CloudFront sets both these headers, in place of any that a client sent.
fn through_cloudfront<'a>(app: &App, header: impl Fn(&str) -> Option<&'a str>) -> ApiResult<Option<Address>> {
    let mut secrets = app.config.origin_secrets.iter();
    if !header("x-parlour-origin").is_some_and(|given| secrets.any(|secret| secret.is(given.as_bytes()))) {
        return Err(ApiError::new(ErrorCode::NotAllowed, "Use the site's own address."));
    }
    Ok(header("cloudfront-viewer-address").and_then(viewer).map(Address))
}

/// An address and a port, with no brackets round IPv6.
fn viewer(header: &str) -> Option<IpAddr> {
    header.rsplit_once(':')?.0.trim_matches(['[', ']']).parse().ok()
}

/// Lambda puts region and credentials in the environment, so `aws-config` would only add start-up time.
fn app() -> Result<App, ConfigError> {
    // CloudWatch adds the time.
    tracing_subscriber::fmt().json().flatten_event(true).without_time().init();
    let https = aws_smithy_http_client::Builder::new().tls_provider(Provider::Rustls(tls::cryptography()));
    let (https, region) = (https.build_https(), Region::new(required("AWS_REGION")?));
    let mut sdk = parlour_store::client_config()
        .region(region.clone())
        .credentials_provider(credentials()?)
        .http_client(https.clone());
    sdk.set_endpoint_url(env::var("AWS_ENDPOINT_URL").ok());
    let store = Store::new(Client::from_conf(sdk.build()), required("PARLOUR_TABLE")?);
    let app = App::new(store, Watch::by_rereading(), Config::from_env(0)?);
    let Ok(url) = required("PARLOUR_CONNECTIONS_URL") else { return Ok(app) };
    let sdk = aws_sdk_apigatewaymanagement::Config::builder().region(region).endpoint_url(url);
    let gateway = ApiGateway::new(sdk.credentials_provider(credentials()?).http_client(https));
    Ok(app.pushing_through(Arc::new(gateway)))
}
