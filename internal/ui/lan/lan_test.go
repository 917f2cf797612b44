package lan

import (
	"net"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
)

const up = net.FlagUp | net.FlagRunning

func face(name string, flags net.Flags, addrs ...string) Interface {
	made := Interface{Name: name, Flags: flags}
	for _, addr := range addrs {
		made.Addrs = append(made.Addrs, netip.MustParseAddr(addr))
	}
	return made
}

func TestURLs(t *testing.T) {
	loop, wifi := face("lo", up|net.FlagLoopback, "127.0.0.1", "::1"), face("wlan0", up, "fe80::1", "10.0.0.7")
	for name, c := range map[string]struct {
		bound, advertise string
		interfaces       []Interface
		want             []string
	}{
		"Wi-Fi before containers and a VPN": {
			"[::]:80", "", []Interface{loop, face("docker0", up, "172.17.0.1"), face("corp", up|net.FlagPointToPoint, "10.8.0.2"), wifi},
			[]string{"http://10.0.0.7:80", "http://172.17.0.1:80", "http://10.8.0.2:80"},
		},
		"Windows' names": {
			"0.0.0.0:80", "", []Interface{face("vEthernet (WSL)", up, "192.168.80.1"), face("Ethernet 2", up, "192.168.56.1"), face("Wi-Fi", up, "172.20.10.2")},
			[]string{"http://172.20.10.2:80", "http://192.168.56.1:80", "http://192.168.80.1:80"},
		},
		"private, public, IPv6, self-assigned": {
			"[::]:80", "", []Interface{face("en0", up, "169.254.3.3", "2001:db8::1", "203.0.113.5", "192.168.1.2")},
			[]string{"http://192.168.1.2:80", "http://203.0.113.5:80", "http://[2001:db8::1]:80", "http://169.254.3.3:80"},
		},
		"a Mac in a dock": {
			"[::]:80", "", []Interface{face("en5", up, "192.168.7.2"), face("en0", up, "10.0.0.7")},
			[]string{"http://10.0.0.7:80", "http://192.168.7.2:80"},
		},
		"unplugged":      {"[::]:80", "", []Interface{loop, face("eth0", net.FlagUp, "192.168.1.2")}, []string{"http://127.0.0.1:80"}},
		"bound to one":   {"127.0.0.1:81", "", []Interface{wifi}, []string{"http://127.0.0.1:81"}},
		"a name":         {"[::]:80", "den.local", []Interface{wifi}, []string{"http://den.local:80", "http://10.0.0.7:80"}},
		"a name's port":  {"127.0.0.1:80", "den:90", nil, []string{"http://den:90", "http://127.0.0.1:80"}},
		"an own address": {"[::]:80", "10.0.0.7", []Interface{wifi}, []string{"http://10.0.0.7:80"}},
	} {
		got := URLs(netip.MustParseAddrPort(c.bound), c.advertise, func() []Interface { return c.interfaces })
		assert.Equal(t, c.want, got, name)
	}
}

func TestOnlyWSL2WithItsOwnNetworkIsOutOfReach(t *testing.T) {
	const wsl2 = "5.15.167.4-microsoft-standard-WSL2"
	ethernet := face("eth0", up, "172.22.4.9")
	assert.True(t, isBehindWindows(wsl2, []Interface{ethernet}))
	assert.False(t, isBehindWindows(wsl2, []Interface{ethernet, face("loopback0", up)}))
	assert.False(t, isBehindWindows("4.4.0-19041-Microsoft", []Interface{ethernet}))
}

func TestOwnURL(t *testing.T) {
	assert.Equal(t, "http://127.0.0.1:80", OwnURL(netip.MustParseAddrPort("[::]:80")))
	assert.Equal(t, "http://10.0.0.7:80", OwnURL(netip.MustParseAddrPort("10.0.0.7:80")))
}
