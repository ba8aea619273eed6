//! The flags of HTTPS, beside the name itself.

use std::path::{Path, PathBuf};

use rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY;
use tokio_rustls::rustls::{
    RootCertStore,
    pki_types::{CertificateDer, pem::PemObject},
};
use url::Url;

use super::folders::make_private;
use crate::{cli::Failure, http::Order, store::Database};

#[derive(clap::Args)]
#[command(next_help_heading = "HTTPS")]
pub struct HttpsArgs {
    /// Where the certificate is kept [default: tilerace-certificates, beside the SQLite file or else here]
    #[arg(long, env = "TILERACE_CERTIFICATE_DIR", value_name = "DIR")]
    certificate_dir: Option<PathBuf>,
    /// The directory of the ACME authority to ask
    #[arg(long, env = "TILERACE_ACME_URL", default_value = LETS_ENCRYPT_PRODUCTION_DIRECTORY, value_name = "URL")]
    acme_url: Url,
    /// A PEM file of the roots that vouch for that address, if it is a private one
    #[arg(long, env = "TILERACE_ACME_ROOTS", value_name = "FILE")]
    acme_roots: Option<PathBuf>,
}

fn read_roots(file: &Path) -> Result<RootCertStore, Failure> {
    let bad = |cause: &dyn std::fmt::Display| {
        Failure::BadInput(format!("--acme-roots {}: {cause}", file.display()))
    };
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(
        CertificateDer::pem_file_iter(file).map_err(|error| bad(&error))?.map_while(Result::ok),
    );
    if roots.is_empty() { Err(bad(&"it holds no certificate in PEM")) } else { Ok(roots) }
}

impl HttpsArgs {
    pub fn order(self, domain: String, database: &Database) -> Result<Order, Failure> {
        const FOLDER: &str = "tilerace-certificates";
        let beside =
            if let Database::File(file) = database { file.with_file_name(FOLDER) } else { FOLDER.into() };
        // The keys get a folder of their own, since the one that is named may be open to others.
        let folder = self.certificate_dir.unwrap_or(beside).join("private");
        let roots = self.acme_roots.as_deref().map(read_roots).transpose()?;
        // A certificate that cannot be kept would be ordered again at each start, until the authority refused.
        make_private("--certificate-dir", &folder)?;
        Ok(Order { domain, directory: self.acme_url.into(), roots, folder })
    }
}
