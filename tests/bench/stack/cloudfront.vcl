# The cache policies of infra/template.yaml: a view is kept for exactly a second, under one key for
# each `after`, and requests for it wait for the one under way. All else passes.

sub vcl_recv {
  if (req.url !~ "^/api/view/") {
    return (pass);
  }
  return (hash);
}

sub vcl_backend_response {
  set beresp.ttl = 1s;
  set beresp.grace = 0s;
  set beresp.do_stream = false;
  return (deliver);
}
