// Package sdk registers the cases for the Plugin SDK.
package sdk

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/configoverwrite"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/diffkey"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/diffkey/forcenew"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/diffkey/nested"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/lateid"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/listorder"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/lostdiag"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/missingid"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/nilblock"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/notfound"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/nullcheck"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/perpetualdiff"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/readmissing"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/replacement"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/sdkversion"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/stalecomputed"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/typemismatch"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/typemismatch/list"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/typemismatch/set"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/unknownconfig"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/unknownkey"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/unknownkey/block"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/unknownkey/get"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/updateignored"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/writeonly"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/zerovalue"
	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Provider returns a provider with one resource for each case, named after its folder.
func Provider() *schema.Provider {
	return sdkbase.Provider(map[string]*schema.Resource{
		"sdk_configoverwrite":   configoverwrite.Resource(),
		"sdk_diffkey":           diffkey.Resource(),
		"sdk_diffkey_forcenew":  forcenew.Resource(),
		"sdk_diffkey_nested":    nested.Resource(),
		"sdk_lateid":            lateid.Resource(),
		"sdk_listorder":         listorder.Resource(),
		"sdk_lostdiag":          lostdiag.Resource(),
		"sdk_missingid":         missingid.Resource(),
		"sdk_nilblock":          nilblock.Resource(),
		"sdk_notfound":          notfound.Resource(),
		"sdk_nullcheck":         nullcheck.Resource(),
		"sdk_perpetualdiff":     perpetualdiff.Resource(),
		"sdk_readmissing":       readmissing.Resource(),
		"sdk_replacement":       replacement.Resource(),
		"sdk_sdkversion":        sdkversion.Resource(),
		"sdk_stalecomputed":     stalecomputed.Resource(),
		"sdk_typemismatch":      typemismatch.Resource(),
		"sdk_typemismatch_list": list.Resource(),
		"sdk_typemismatch_set":  set.Resource(),
		"sdk_unknownconfig":     unknownconfig.Resource(),
		"sdk_unknownkey":        unknownkey.Resource(),
		"sdk_unknownkey_block":  block.Resource(),
		"sdk_unknownkey_get":    get.Resource(),
		"sdk_updateignored":     updateignored.Resource(),
		"sdk_writeonly":         writeonly.Resource(),
		"sdk_zerovalue":         zerovalue.Resource(),
	})
}
