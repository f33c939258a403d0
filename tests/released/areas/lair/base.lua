room { wild = true }
