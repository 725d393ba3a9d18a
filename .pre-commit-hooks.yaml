- id: tfprovidervet
  name: tfprovidervet
  description: Check a Terraform provider's Go source against its schemas.
  entry: tfprovidervet
  language: golang
  files: '(\.go|(^|/)go\.mod)$'
  # A change in one file can cause a finding in another package, so the whole module is checked.
  pass_filenames: false
