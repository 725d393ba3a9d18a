package listorder

import (
	"context"
	"slices"
	"sort"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type playlist struct{ base.Resource }

type playlistModel struct {
	Songs   []string `tfsdk:"songs"`
	Albums  []string `tfsdk:"albums"`
	Singers []string `tfsdk:"singers"`
	Genres  []string `tfsdk:"genres"`
	Moods   []string `tfsdk:"moods"`
}

func (*playlist) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	list := schema.ListAttribute{Required: true, ElementType: types.StringType}
	resp.Schema.Attributes = map[string]schema.Attribute{"songs": list, "albums": list, "singers": list, "genres": list, "moods": list}
}

func places(wanted []string) map[string]int {
	place := map[string]int{}
	for i, name := range wanted {
		place[name] = i
	}
	return place
}

type byPlace struct {
	names []string
	place map[string]int
}

func (b byPlace) Len() int           { return len(b.names) }
func (b byPlace) Less(i, j int) bool { return b.place[b.names[i]] < b.place[b.names[j]] }
func (b byPlace) Swap(i, j int)      { b.names[i], b.names[j] = b.names[j], b.names[i] }

func (r *playlist) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan playlistModel
	req.Plan.Get(ctx, &plan)
	w, _ := r.Client.Get("")
	var songs, singers, genres []string
	for _, part := range w.Parts {
		songs, genres = append(songs, part.Name), append(genres, part.Note)
	}
	for name := range w.Labels {
		singers = append(singers, name)
	}
	place, albums := places(plan.Songs), plan.Albums
	slices.SortFunc(songs, func(a, b string) int { return place[a] - place[b] })
	sort.Slice(w.Tags, func(i, j int) bool { return slices.Index(albums, w.Tags[i]) < slices.Index(albums, w.Tags[j]) })
	sort.Stable(byPlace{singers, places(plan.Singers)})
	sort.Slice(genres, func(i, j int) bool { return genres[i] < genres[j] })
	sort.Slice(w.MemberIDs, func(i, j int) bool { return w.MemberIDs[i] < w.MemberIDs[j] })
	plan.Songs, plan.Albums, plan.Singers = songs, w.Tags, singers
	plan.Genres = genres // want `warning: .*"genres" is saved sorted.*\(likewise "moods"\)`
	plan.Moods = w.MemberIDs
	resp.State.Set(ctx, plan)
}
