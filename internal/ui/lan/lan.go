// Package lan works out at which addresses phones can reach this computer.
// It only lists the computer's interfaces, and never opens a connection.
package lan

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

// Interface is a network interface with its addresses.
type Interface struct {
	Name  string
	Flags net.Flags
	Addrs []netip.Addr
}

// virtualPrefixes start the names of container bridges, virtual machines' adapters and VPNs.
var virtualPrefixes = []string{
	"docker", "br-", "veth", "virbr", "lxc", "lxd", "podman", "cni", "vmnet", "vmware", "vbox", "virtualbox",
	"tun", "tap", "utun", "wg", "tailscale", "zt", "zerotier", "ppp", "awdl", "llw", "bridge",
}

// macWiFi is what every Mac laptop calls its Wi-Fi.
const macWiFi = "en0"

// Interfaces lists this computer's interfaces, leaving out any that cannot be read.
func Interfaces() []Interface {
	system, _ := net.Interfaces()
	interfaces := make([]Interface, len(system))
	for i, found := range system {
		interfaces[i] = Interface{Name: found.Name, Flags: found.Flags}
		addrs, _ := found.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				interfaces[i].Addrs = append(interfaces[i].Addrs, prefix.Addr().Unmap())
			}
		}
	}
	return interfaces
}

// Reachable gives the addresses that another device might reach, the likeliest first.
func Reachable(interfaces []Interface) []netip.Addr {
	var addrs []netip.Addr
	doubts := map[netip.Addr]int{}
	for _, face := range interfaces {
		if face.Flags&net.FlagUp == 0 || face.Flags&net.FlagRunning == 0 {
			continue
		}
		for _, addr := range face.Addrs {
			usable := addr.IsGlobalUnicast() || addr.Is4() && addr.IsLinkLocalUnicast()
			if _, seen := doubts[addr]; usable && !seen {
				addrs, doubts[addr] = append(addrs, addr), doubt(face, addr)
			}
		}
	}
	slices.SortStableFunc(addrs, func(a, b netip.Addr) int { return doubts[a] - doubts[b] })
	return addrs
}

// doubt is lowest for the kind of address that a home router hands out over Wi-Fi.
func doubt(face Interface, addr netip.Addr) int {
	named := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(strings.ToLower(face.Name), p) })
	}
	score := 0
	for _, against := range []bool{ // The weightiest first.
		named(virtualPrefixes...) || face.Flags&net.FlagPointToPoint != 0,
		addr.IsLinkLocalUnicast(),
		addr.Is6(),
		!addr.IsPrivate(),
		!named("wl", "wi-fi", "wifi") && face.Name != macWiFi,
		!strings.HasPrefix(addr.String(), "192.168."),
	} {
		if score *= 2; against {
			score++
		}
	}
	return score
}

// URLs gives the URLs of a server that listens at bound, the likeliest first.
// A name, which may have a port of its own, goes before all. There is always one URL.
func URLs(bound netip.AddrPort, name string, interfaces func() []Interface) []string {
	addrs := []netip.Addr{bound.Addr().Unmap()}
	if addrs[0].IsUnspecified() {
		if addrs = Reachable(interfaces()); len(addrs) == 0 {
			addrs = []netip.Addr{loopback}
		}
	}
	var urls []string
	if name != "" {
		urls = append(urls, "http://"+withPort(name, bound))
	}
	for _, addr := range addrs {
		if url := "http://" + netip.AddrPortFrom(addr, bound.Port()).String(); !slices.Contains(urls, url) {
			urls = append(urls, url)
		}
	}
	return urls
}

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// OwnURL is the URL for this computer itself, which holds when the network changes.
func OwnURL(bound netip.AddrPort) string {
	addr := bound.Addr().Unmap()
	if addr.IsUnspecified() {
		addr = loopback
	}
	return "http://" + netip.AddrPortFrom(addr, bound.Port()).String()
}

// HostName gives the host of HOST or HOST:PORT, in lower case and without brackets or a last dot.
func HostName(hostPort string) string {
	if host, _, err := net.SplitHostPort(hostPort); err == nil {
		hostPort = host
	}
	return strings.TrimSuffix(strings.ToLower(strings.Trim(hostPort, "[]")), ".")
}

func withPort(name string, bound netip.AddrPort) string {
	if _, _, err := net.SplitHostPort(name); err == nil {
		return name
	}
	_, port, _ := net.SplitHostPort(bound.String())
	return net.JoinHostPort(HostName(name), port)
}
