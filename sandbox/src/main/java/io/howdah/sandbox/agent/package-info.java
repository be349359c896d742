/** The Java agent that keeps the server and its containers on loopback, and ends them together. */
package io.howdah.sandbox.agent;
