//! The handlers as they run on Lambda, reaching the engine over HTTP through a proxy that keeps
//! count and can be told to misbehave.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use aws_sdk_dynamodb::Client;
use aws_sdk_dynamodb::config::{Credentials, Region};
use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::map_request;
use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use parlour_engine::Engine;
use parlour_functions::{Address, App, Config, Gateway, endpoints, router};
use parlour_store::{Store, Watch};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::sync::Barrier;

use crate::client::ADDRESS_HEADER;
use crate::{ADMIN_TOKEN, Api, Party};

#[derive(Clone)]
pub enum Fault {
    /// None at all: a place in the queue of faults.
    Spare,
    /// The request takes effect only after this long.
    Delay(Duration),
    /// DynamoDB refuses it, with this status and type of error.
    Refuse(u16, &'static str),
    /// DynamoDB cancels a transaction, for this reason.
    Cancel(&'static str),
    /// The connection is closed before the request takes effect.
    HangUp,
    /// The request takes effect. The proxy then meets the test twice at the barrier, if there is
    /// one, and hangs up without a reply.
    LoseReply(Option<Arc<Barrier>>),
}

struct Proxy {
    engine: Engine,
    calls: Mutex<Vec<String>>,
    /// Each is for the next call of the operation that it names.
    faults: Mutex<VecDeque<(&'static str, Fault)>>,
    outage: Mutex<Option<Fault>>,
}

pub struct Proxied {
    pub api: Api,
    pub store: Store,
    config: Config,
    proxy: Arc<Proxy>,
    _data: TempDir,
}

impl Proxied {
    pub async fn start() -> Self {
        Self::with(&[]).await
    }

    pub async fn with(variables: &[(&str, &str)]) -> Self {
        let data = TempDir::new().unwrap();
        let engine = Engine::open(&data.path().join("db")).unwrap();
        let proxy = Arc::new(Proxy {
            engine,
            calls: Mutex::default(),
            faults: Mutex::default(),
            outage: Mutex::default(),
        });
        let sdk = parlour_store::client_config()
            .endpoint_url(
                listen(
                    Router::new()
                        .fallback(relay)
                        .layer(DefaultBodyLimit::disable())
                        .with_state(proxy.clone()),
                )
                .await,
            )
            .region(Region::from_static("test"))
            .credentials_provider(Credentials::new("test", "test", None, None, "test"))
            .http_client(aws_smithy_http_client::Builder::new().build_http());
        let store = Store::new(Client::from_conf(sdk.build()), Engine::TABLE);
        let variables = variables.iter().chain(&[("PARLOUR_ADMIN_TOKEN", ADMIN_TOKEN)]);
        let variable = |name: &str| variables.clone().find(|it| it.0 == name).map(|it| it.1.to_owned());
        let config = Config::from_variables(0, variable).unwrap();
        let api = instance(App::new(store.clone(), Watch::by_rereading(), config.clone())).await;
        Self { api, store, config, proxy, _data: data }
    }

    /// With a sample's item in the table.
    pub async fn restoring(sample: &str) -> (Self, Party) {
        Self::restoring_with(sample, &[]).await
    }

    pub async fn restoring_with(sample: &str, variables: &[(&str, &str)]) -> (Self, Party) {
        let stack = Self::with(variables).await;
        let item: Value = serde_json::from_str(sample).unwrap();
        let party = stack.api.room(item["pk"]["S"].as_str().unwrap().trim_start_matches("room#"));
        stack.dynamodb("PutItem", json!({"Item": item}));
        (stack, party)
    }

    /// Another Lambda instance on the same table, with nothing in its memory.
    pub async fn another_instance(&self) -> Api {
        instance(self.app()).await
    }

    /// One that pushes views, and the app in it, which takes the handshakes.
    pub async fn pushing_through(&self, gateway: Arc<dyn Gateway>) -> (Api, App) {
        let app = self.app().pushing_through(gateway);
        (instance(app.clone()).await, app)
    }

    fn app(&self) -> App {
        App::new(self.store.clone(), Watch::by_rereading(), self.config.clone())
    }

    /// What the schedule starts.
    pub async fn scheduled_refresh(&self) -> Result<(), String> {
        parlour_functions::refresh::work(&self.app(), None).await.map_err(|error| error.to_string())
    }

    pub fn fail_next(&self, operation: &'static str, fault: Fault) {
        self.proxy.faults.lock().unwrap().push_back((operation, fault));
    }

    /// Drops the faults that no call has met.
    pub fn mend(&self) {
        self.proxy.faults.lock().unwrap().clear();
    }

    /// Every call suffers `fault`, until it is `None` again.
    pub fn fail_always(&self, fault: Option<Fault>) {
        *self.proxy.outage.lock().unwrap() = fault;
    }

    /// The operations since the last time of asking.
    pub fn calls(&self) -> Vec<String> {
        std::mem::take(&mut self.proxy.calls.lock().unwrap())
    }

    /// Speaks to the engine behind the handlers' back.
    pub fn dynamodb(&self, operation: &str, mut request: Value) -> Value {
        request["TableName"] = Engine::TABLE.into();
        let (status, reply) = self.proxy.engine.answer(operation, request.to_string().as_bytes());
        assert_eq!(status, 200, "{reply}");
        serde_json::from_str(&reply).unwrap()
    }

    /// The whole table, which no handler may ask for.
    pub fn items(&self) -> Vec<Value> {
        self.dynamodb("Scan", json!({}))["Items"].as_array().unwrap().clone()
    }

    /// A little more than DynamoDB would count: the room as it is, and all else as JSON.
    pub fn room_size(&self, code: &str) -> usize {
        let mut item = self.room_item(code);
        let deflated = item["room"]["B"].take();
        deflated.as_str().map_or(0, |bytes| STANDARD.decode(bytes).unwrap().len()) + item.to_string().len()
    }

    pub fn room_item(&self, code: &str) -> Value {
        let key = json!({"pk": {"S": format!("room#{code}")}, "sk": {"S": "room"}});
        self.dynamodb("GetItem", json!({"Key": key}))["Item"].take()
    }
}

async fn instance(app: App) -> Api {
    let note_address = async |mut request: Request| {
        let given = request.headers().get(ADDRESS_HEADER).map(|it| it.to_str().unwrap().parse().unwrap());
        request.extensions_mut().insert(Address(given.unwrap_or([127, 0, 0, 1].into())));
        request
    };
    let api = router(&endpoints(), app);
    Api::new(listen(api.layer(map_request(note_address))).await)
}

pub(crate) async fn listen(router: Router) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async { axum::serve(listener, router).await });
    url
}

async fn relay(State(proxy): State<Arc<Proxy>>, headers: HeaderMap, body: Bytes) -> (StatusCode, String) {
    let (_, operation) = headers["x-amz-target"].to_str().unwrap().split_once('.').unwrap();
    proxy.calls.lock().unwrap().push(operation.to_owned());
    let planned = proxy.faults.lock().unwrap().pop_front_if(|(meant, _)| *meant == operation);
    let fault = planned.map(|(_, fault)| fault).or_else(|| proxy.outage.lock().unwrap().clone());
    let (status, reply) = match fault {
        None | Some(Fault::Spare) => proxy.engine.answer(operation, &body),
        Some(Fault::Refuse(status, kind)) => {
            (status, json!({"__type": format!("com.amazonaws.dynamodb.v20120810#{kind}")}).to_string())
        }
        Some(Fault::Cancel(reason)) => {
            let kind = "com.amazonaws.dynamodb.v20120810#TransactionCanceledException";
            (400, json!({"__type": kind, "CancellationReasons": [{"Code": reason}]}).to_string())
        }
        Some(Fault::Delay(delay)) => {
            let operation = operation.to_owned();
            // In a task of its own, so that it takes effect even if the caller has given up.
            let late = tokio::spawn(async move {
                tokio::time::sleep(delay).await;
                proxy.engine.answer(&operation, &body)
            });
            late.await.unwrap()
        }
        Some(Fault::HangUp) => hang_up(),
        Some(Fault::LoseReply(barrier)) => {
            proxy.engine.answer(operation, &body);
            if let Some(barrier) = barrier {
                barrier.wait().await;
                barrier.wait().await;
            }
            hang_up()
        }
    };
    (StatusCode::from_u16(status).unwrap(), reply)
}

/// Ends the connection's task without a word.
fn hang_up() -> ! {
    std::panic::resume_unwind(Box::new(()))
}
