package plugin

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// OldProposalVariable names the environment variable that makes the provider "framework" receive
// the proposed new state of Terraform before 1.3.8, whichever CLI runs it.
const OldProposalVariable = "PROOF_OLD_PROPOSAL"

// oldProposal puts a single nested block that the configuration no longer has back into the proposal.
type oldProposal struct{ tfprotov6.ProviderServer }

func (s oldProposal) PlanResourceChange(ctx context.Context, req *tfprotov6.PlanResourceChangeRequest) (*tfprotov6.PlanResourceChangeResponse, error) {
	schemas, err := s.GetProviderSchema(ctx, &tfprotov6.GetProviderSchemaRequest{})
	if err != nil {
		return nil, err
	}
	schema := schemas.ResourceSchemas[req.TypeName]
	prior, priorErr := attributes(req.PriorState, schema)
	proposed, proposedErr := attributes(req.ProposedNewState, schema)
	if err := errors.Join(priorErr, proposedErr); err != nil {
		return nil, err
	}
	if len(prior) > 0 && len(proposed) > 0 { // neither a create nor a destroy
		for _, block := range schema.Block.BlockTypes {
			if block.Nesting == tfprotov6.SchemaNestedBlockNestingModeSingle && proposed[block.TypeName].IsNull() {
				proposed[block.TypeName] = prior[block.TypeName]
			}
		}
		if *req.ProposedNewState, err = tfprotov6.NewDynamicValue(schema.ValueType(), tftypes.NewValue(schema.ValueType(), proposed)); err != nil {
			return nil, err
		}
	}
	return s.ProviderServer.PlanResourceChange(ctx, req)
}

func attributes(encoded *tfprotov6.DynamicValue, schema *tfprotov6.Schema) (fields map[string]tftypes.Value, err error) {
	object, err := encoded.Unmarshal(schema.ValueType())
	if err == nil {
		err = object.As(&fields)
	}
	return fields, err
}
