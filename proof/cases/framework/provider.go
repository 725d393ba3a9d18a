// Package framework registers the cases for the Plugin Framework.
package framework

import (
	"github.com/hashicorp/terraform-plugin-framework/provider"

	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/absentblock"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/absentblock/filled"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/absentblock/removed"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/configoverwrite"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/lateid"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/leftunknown"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/listorder"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/lostdiag"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/lostdiag/copied"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/lostdiag/noreturn"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/loststate"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/loststate/create"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/loststate/stub"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/modelmismatch"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/modelmismatch/imported"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/modelmismatch/plaintype"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/modelmismatch/untyped"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/notfound"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/nullcheck"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/nullcheck/computed"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/nullcheck/element"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/nullcheck/parsed"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/nullzero"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/nullzero/empty"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/perpetualdiff"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/planmodifier"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/planmodifier/unknown"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/readmissing"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/replacement"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/sdkversion"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/stalecomputed"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/stalecomputed/listchild"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/unknownconfig"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/unknownconfig/flag"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/unknownkey"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/updateignored"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework/writeonly"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// Provider returns a provider with one resource for each case, named after its folder.
func Provider() provider.Provider {
	return fwbase.Provider(
		absentblock.New,
		filled.New,
		removed.New,
		configoverwrite.New,
		lateid.New,
		leftunknown.New,
		listorder.New,
		lostdiag.New,
		copied.New,
		noreturn.New,
		loststate.New,
		stub.New,
		create.New,
		modelmismatch.New,
		imported.New,
		plaintype.New,
		untyped.New,
		notfound.New,
		nullcheck.New,
		computed.New,
		element.New,
		parsed.New,
		nullzero.New,
		empty.New,
		perpetualdiff.New,
		planmodifier.New,
		unknown.New,
		readmissing.New,
		replacement.New,
		sdkversion.New,
		stalecomputed.New,
		listchild.New,
		unknownconfig.New,
		flag.New,
		unknownkey.New,
		updateignored.New,
		writeonly.New,
	)
}
