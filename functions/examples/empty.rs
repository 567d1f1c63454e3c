//! A function that does nothing: the floor under the benchmark's cold starts.

use lambda_http::{Error, service_fn};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    lambda_http::run(service_fn(async |_| Ok::<_, Error>("{}"))).await
}
