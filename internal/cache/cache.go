// Package cache keeps values between runs, under the hash of all that they were computed from.
// It only ever saves time: whatever goes wrong with it is a miss.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"

	disk "github.com/rogpeppe/go-internal/cache"
)

// Variable is the environment variable that names the cache's folder, or is "off".
const Variable = "TFPROVIDERVET_CACHE"

// maxSize is the size in bytes past which the entries that were used longest ago are removed.
const maxSize = 1 << 30

// A Key is a hash of inputs.
type Key [sha256.Size]byte

// KeyOf hashes its parts, each as the fmt package prints it.
func KeyOf(parts ...any) Key {
	hash := sha256.New()
	for _, part := range parts {
		_, _ = fmt.Fprintf(hash, "%v\x00", part) // cannot fail
	}
	return Key(hash.Sum(nil))
}

func (k Key) String() string { return string(k[:]) }

// A Cache is safe for concurrent use, also by several processes.
type Cache struct {
	dir     string
	disk    *disk.Cache
	program Key // so that no other build of this program shares an entry
	grown   atomic.Bool
}

// Open returns the user's cache, or nil if it is switched off or cannot be used.
func Open() *Cache {
	dir := os.Getenv(Variable)
	if dir == "off" {
		return nil
	}
	if dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return nil
		}
		dir = filepath.Join(base, "tfprovidervet")
	}
	program, err := hashProgram()
	if err != nil || os.MkdirAll(dir, 0o700) != nil {
		return nil
	}
	opened, err := disk.Open(dir)
	if err != nil {
		return nil
	}
	return &Cache{dir: dir, disk: opened, program: program}
}

func hashProgram() (Key, error) {
	name, err := os.Executable()
	if err != nil {
		return Key{}, err
	}
	file, err := os.Open(name)
	if err != nil {
		return Key{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return Key(hash.Sum(nil)), err
}

// Get fills what each of into points to, and reports whether it could.
func (c *Cache) Get(key Key, into ...any) bool {
	data, _, err := c.disk.GetBytes(disk.ActionID(KeyOf(c.program, key))) // checks the content against its hash
	if err != nil {
		return false
	}
	decoder := gob.NewDecoder(bytes.NewReader(data))
	return !slices.ContainsFunc(into, func(target any) bool { return decoder.Decode(target) != nil })
}

// Put stores values, which encoding/gob must be able to write in full.
func (c *Cache) Put(key Key, values ...any) {
	var data bytes.Buffer
	encoder := gob.NewEncoder(&data)
	for _, value := range values {
		if err := encoder.Encode(value); err != nil {
			panic(err)
		}
	}
	if c.disk.PutBytes(disk.ActionID(KeyOf(c.program, key)), data.Bytes()) == nil {
		c.grown.Store(true)
	}
}

// Close removes what has not been used for five days, and then keeps the cache within its size.
func (c *Cache) Close() {
	if c.grown.Load() {
		_ = c.disk.Trim() // the next run tries again
		shrink(c.dir, maxSize)
	}
}
