"""Works out which snapshots must stay, and so which ones an expiry may remove."""
