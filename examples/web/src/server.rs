//! Serves the built files to this machine. It reads nothing from the disk.

use std::fmt::Display;
use std::net::Ipv4Addr;

use tiny_http::{Header, Method, Request, Response, ResponseBox};

use crate::Result;
use crate::site::Site;

pub struct Server(tiny_http::Server);

impl Server {
    pub fn bind(port: u16) -> Result<Server> {
        let server = tiny_http::Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
            format!("cannot serve on port {port}: {error}. Choose another with `-- --port N`")
        })?;
        Ok(Server(server))
    }

    pub fn address(&self) -> impl Display {
        self.0.server_addr()
    }

    /// Goes on until the program is stopped.
    pub fn serve(&self, site: &Site) {
        for request in self.0.incoming_requests() {
            let response = response(&request, site);
            // A browser may hang up at any time.
            drop(request.respond(response));
        }
    }
}

fn response(request: &Request, site: &Site) -> ResponseBox {
    if !matches!(request.method(), Method::Get | Method::Head) {
        let allowed = header("Allow", "GET, HEAD");
        return Response::empty(405).with_header(allowed).boxed();
    }
    let path = request.url().split('?').next().unwrap_or_default();
    let name = match path.trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    match site.file(name) {
        Some(contents) => Response::from_data(contents)
            .with_header(header("Content-Type", media_type(name)))
            .with_header(header("Cache-Control", "no-cache"))
            .boxed(),
        None => Response::from_string("There is no such file.")
            .with_status_code(404)
            .boxed(),
    }
}

fn header(name: &'static str, value: &'static str) -> Header {
    Header::from_bytes(name, value).expect("these headers are ASCII")
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
