package providergen

import (
	"hash/crc32"
	"math/rand/v2"
)

// A dealer makes seeded choices. For each question it gives every answer once before it repeats any,
// so a small provider has them all, and a larger one answers its first questions in the same way.
type dealer struct {
	seed  uint64
	decks map[string]*deck
}

type deck struct {
	*rand.Rand
	left []int
}

func newDealer(seed uint64) *dealer { return &dealer{seed, map[string]*deck{}} }

func deal[T any](d *dealer, question string, answers ...T) T {
	cards := d.decks[question]
	if cards == nil {
		cards = &deck{Rand: rand.New(rand.NewPCG(d.seed, uint64(crc32.ChecksumIEEE([]byte(question)))))}
		d.decks[question] = cards
	}
	if len(cards.left) == 0 {
		cards.left = cards.Perm(len(answers))
	}
	next := cards.left[0]
	cards.left = cards.left[1:]
	return answers[next]
}
