#!/bin/sh
# Starts the bundle's program. Its libraries were built for another folder, so they are told where their files are.
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
bundle=$(CDPATH='' cd -P "${self%/*}/.." && pwd)
export FONTCONFIG_PATH="$bundle/etc/fonts" FONTCONFIG_FILE="$bundle/etc/fonts/fonts.conf"
export XLOCALEDIR="$bundle/share/X11/locale"
# These would bring in the plugins of another Qt. Importing OpenCV in Python sets the second.
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH

# The certificates of Debian and Arch, of Red Hat, and of SUSE; on a system that has none, Mozilla's.
for certificates in /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt /etc/ssl/ca-bundle.pem \
    "$bundle/ssl/cacert.pem"; do
    [ -r "$certificates" ] && break
done
export SSL_CERT_FILE="${SSL_CERT_FILE:-$certificates}"

exec "$bundle/libexec/spanbench" "$@"
