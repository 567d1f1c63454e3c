//! DynamoDB in process: dynoxide on a file, plugged into the AWS SDK where the network would be.
//!
//! Dynoxide has an HTTP server of its own, but that would answer any web page the user has open.

use std::fmt;
use std::path::Path;

use aws_sdk_dynamodb::Client;
use aws_sdk_dynamodb::config::{Credentials, Region};
use aws_smithy_runtime_api::client::http::{
    HttpConnector, HttpConnectorFuture, SharedHttpConnector, http_client_fn,
};
use aws_smithy_runtime_api::client::orchestrator::{HttpRequest, HttpResponse};
use aws_smithy_runtime_api::client::result::ConnectorError;
use dynoxide::{Database, DynoxideError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tokio::task::spawn_blocking;

#[derive(Clone)]
pub struct Engine(Database);

impl Engine {
    pub const TABLE: &str = "parlour";

    /// Opens the file, and gives it the table that the template creates on AWS.
    pub fn open(file: &Path) -> Result<Self, DynoxideError> {
        let database = Database::new(&file.to_string_lossy())?;
        if database.get_table_metadata(Self::TABLE)?.is_none() {
            let table = json!({
                "TableName": Self::TABLE,
                "BillingMode": "PAY_PER_REQUEST",
                "KeySchema": [
                    {"AttributeName": "pk", "KeyType": "HASH"},
                    {"AttributeName": "sk", "KeyType": "RANGE"},
                ],
                "AttributeDefinitions": [
                    {"AttributeName": "pk", "AttributeType": "S"},
                    {"AttributeName": "sk", "AttributeType": "S"},
                ],
            });
            database.create_table(serde_json::from_value(table).map_err(malformed)?)?;
        }
        if database.get_table_metadata(Self::TABLE)?.is_some_and(|table| !table.ttl_enabled) {
            let ttl = json!({
                "TableName": Self::TABLE,
                "TimeToLiveSpecification": {"AttributeName": "expires", "Enabled": true},
            });
            database.update_time_to_live(serde_json::from_value(ttl).map_err(malformed)?)?;
        }
        Ok(Self(database))
    }

    pub fn client(&self) -> Client {
        let connector = SharedHttpConnector::new(self.clone());
        let config = parlour_store::client_config()
            .region(Region::from_static("local"))
            .credentials_provider(Credentials::new("local", "local", None, None, "local"))
            .http_client(http_client_fn(move |_, _| connector.clone()));
        Client::from_conf(config.build())
    }

    /// Answers one request in DynamoDB's wire format with a status and a body. It blocks.
    pub fn answer(&self, target: &str, body: &[u8]) -> (u16, String) {
        let database = &self.0;
        let reply = match target.trim_start_matches("DynamoDB_20120810.") {
            "GetItem" => call(body, |request| database.get_item(request)),
            "PutItem" => call(body, |request| database.put_item(request)),
            "UpdateItem" => call(body, |request| database.update_item(request)),
            "Query" => call(body, |request| database.query(request)),
            "Scan" => call(body, |request| database.scan(request)),
            "TransactWriteItems" => call(body, |request| database.transact_write_items(request)),
            other => Err(DynoxideError::ValidationException(format!("{other} is not wired to the engine"))),
        };
        reply.map_or_else(|error| (error.status_code(), error.to_json()), |body| (200, body))
    }

    /// Deletes expired items, as DynamoDB does by itself. It blocks.
    ///
    /// SQLite only marks their pages as free, and the engine has no way to set `secure_delete`, so the file is
    /// then written anew without them, and without whatever else has been deleted or replaced.
    pub fn sweep(&self) -> Result<(), DynoxideError> {
        self.0.sweep_ttl()?;
        self.0.vacuum()
    }
}

fn call<Request: DeserializeOwned, Reply: Serialize>(
    body: &[u8],
    operation: impl FnOnce(Request) -> Result<Reply, DynoxideError>,
) -> Result<String, DynoxideError> {
    let reply = operation(serde_json::from_slice(body).map_err(malformed)?)?;
    serde_json::to_string(&reply).map_err(malformed)
}

fn malformed(cause: serde_json::Error) -> DynoxideError {
    DynoxideError::SerializationException(cause.to_string())
}

impl HttpConnector for Engine {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let engine = self.clone();
        let answer = spawn_blocking(move || {
            let target = request.headers().get("x-amz-target").unwrap_or_default();
            engine.answer(target, request.body().bytes().unwrap_or_default())
        });
        HttpConnectorFuture::new(async {
            let (status, body) = answer.await.map_err(|cause| ConnectorError::other(cause.into(), None))?;
            let status = status.try_into().map_err(|cause| ConnectorError::other(Box::new(cause), None))?;
            Ok(HttpResponse::new(status, body.into()))
        })
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Engine")
    }
}
