declare function acquireVsCodeApi(): { postMessage(message: { clicked?: string }): void };
