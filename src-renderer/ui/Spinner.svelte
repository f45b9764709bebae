<span class="spinner" aria-hidden="true"></span>

<style>
  .spinner {
    flex: none;
    width: 14px;
    height: 14px;
    border: 2px solid var(--border-strong);
    border-top-color: var(--accent);
    border-radius: 50%;
    /* In steps, so that a machine without a GPU does not repaint 60 times a second during a run. */
    animation: spin 1s steps(8) infinite;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
